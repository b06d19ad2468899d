import { Laptop, Smartphone, SquareTerminal } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { ActionButton, Actions } from "~/components/form/actions";
import { Section } from "~/components/section";
import { Instant } from "~/components/time";
import { Badge } from "~/components/ui/badge";
import type { listDevices } from "../../account/devices.server";
import { Row, Rows } from "./row";

const icons = { computer: Laptop, phone: Smartphone, program: SquareTerminal };

export function DevicesSection({ devices }: { devices: ResultOf<typeof listDevices> }) {
  const { t } = useTranslation("account");
  return (
    <Section title={t("devices.title")}>
      <Rows>
        {devices.map(({ id, name, kind, address, lastActiveAt, isThisOne }) => (
          <Row
            key={id}
            icon={icons[kind]}
            title={name ?? t(kind === "program" ? "devices.program" : "devices.unknown")}
            detail={
              <>
                <Instant at={lastActiveAt} />
                {address && ` · ${address}`}
              </>
            }
          >
            {isThisOne ? (
              <Badge tone="accent">{t("devices.thisOne")}</Badge>
            ) : (
              <Actions about={{ deviceId: id }}>
                <ActionButton intent="signOutDevice">{t("devices.signOut")}</ActionButton>
              </Actions>
            )}
          </Row>
        ))}
      </Rows>
      {devices.length > 2 && (
        <Actions about={{ part: "devices" }}>
          <ActionButton intent="signOutOtherDevices">{t("devices.signOutOthers")}</ActionButton>
        </Actions>
      )}
    </Section>
  );
}
