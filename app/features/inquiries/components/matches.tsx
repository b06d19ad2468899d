import { Link } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { ActionButton, Actions } from "~/components/form/actions";
import { Section } from "~/components/section";
import { useCan } from "~/shell/root-data";
import type { Inquiry } from "./inquiry-header";

export function Matches({ matches }: Pick<Inquiry, "matches">) {
  const { t } = useTranslation(["inquiries", "contacts"]);
  const canAttach = useCan()(["inquiries:update", "customers:update"]);
  if (matches.length === 0) return null;

  return (
    <Section title={t("mayExist")} lead={t("matchHelp")}>
      {matches.map(({ id, name, inCommon, isArchived }) => (
        <div
          key={id}
          className="flex flex-wrap items-center justify-between gap-2 rounded-lg bg-muted px-3 py-2"
        >
          <div className="min-w-0">
            <Link to={`/admin/customers/${id}`} className="block min-h-6 link font-medium">
              {name}
            </Link>
            <p className="text-xs text-muted-foreground">
              {inCommon.map((what) => t(`contacts:duplicates.${what}`)).join(" · ")}
              {isArchived && ` · ${t("contacts:archived")}`}
            </p>
          </div>
          {canAttach && !isArchived && (
            <Actions about={{ contactId: id }}>
              <ActionButton intent="attach">{t("attach")}</ActionButton>
            </Actions>
          )}
        </div>
      ))}
    </Section>
  );
}
