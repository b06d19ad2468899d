import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { Fact } from "~/components/facts";
import { Card, CardHeader } from "~/components/ui/card";
import type { getPublicPage } from "../public-page.server";

export function FirmContact({ email, phone, address, hours }: ResultOf<typeof getPublicPage>) {
  const { t } = useTranslation("public");
  if (!email && !phone && !address) return null;

  return (
    <Card>
      <CardHeader title={t("contact.title")} />
      <dl className="grid grid-cols-1 gap-4 p-4 sm:grid-cols-2">
        <Fact label={t("contact.email")}>
          {email && (
            <a href={`mailto:${email}`} className="link">
              {email}
            </a>
          )}
        </Fact>
        <Fact label={t("contact.phone")}>
          {phone && (
            <a href={`tel:${phone.dialled}`} className="link">
              {phone.shown}
            </a>
          )}
        </Fact>
        <Fact label={t("contact.address")}>{address}</Fact>
        <Fact label={t("contact.hours")}>
          {hours.map((line) => (
            <p key={line.days} className="first-letter:uppercase">
              {t("contact.hoursLine", { days: line.days, hours: line.hours.join(", ") })}
            </p>
          ))}
        </Fact>
      </dl>
    </Card>
  );
}
