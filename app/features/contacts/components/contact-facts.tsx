import { Link } from "@remix-run/react";
import { Eye } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Fact, Facts } from "~/components/facts";
import { DialogButton } from "~/components/form/dialog";
import { CalendarDay } from "~/components/time";
import { Badge } from "~/components/ui/badge";
import { Card, CardHeader } from "~/components/ui/card";
import { languageNames } from "~/i18n/languages";
import type { ContactProfile } from "./contact-header";
import { PipelineFacts } from "./pipeline-facts";

function describeAccess(account: ContactProfile["portalAccount"]) {
  if (!account?.email) return "none";
  if (account.awaitsConfirmation) return "unconfirmed";
  return account.hasComeIn ? "active" : "invited";
}

export function ContactFacts({ contact }: { contact: ContactProfile }) {
  const { t } = useTranslation("contacts");
  const { documentKind, gender, language, birthDate, portalAccount } = contact;
  const portalState = describeAccess(portalAccount);

  return (
    <Card>
      <CardHeader title={t("facts.title")} />
      <Facts>
        <PipelineFacts contact={contact} />
        <Fact label={t("fields.emails")}>
          {contact.emails.map((email) => (
            <a
              key={email}
              href={`mailto:${encodeURIComponent(email).replace("%40", "@")}`}
              className="block min-h-6 truncate link"
            >
              {email}
            </a>
          ))}
        </Fact>
        <Fact label={t("fields.phones")}>
          {contact.phones.map((phone, index) => (
            <a key={phone} href={`tel:${phone}`} className="block min-h-6 link tabular-nums">
              {contact.displayPhones[index]}
            </a>
          ))}
        </Fact>
        <Fact label={documentKind ? t(`options.documentKind.${documentKind}`) : t("fields.documentNumber")}>
          {contact.documentNumber}
        </Fact>
        <Fact label={t("fields.birthDate")}>{birthDate && <CalendarDay day={birthDate} />}</Fact>
        <Fact label={t("fields.gender")}>{gender && t(`options.gender.${gender}`)}</Fact>
        <Fact label={t("fields.address")}>{contact.address}</Fact>
        <Fact label={t("fields.city")}>{contact.city}</Fact>
        <Fact label={t("fields.nationality")}>{contact.nationalityName}</Fact>
        <Fact label={t("fields.language")}>{language && languageNames[language]}</Fact>
        <Fact label={t("fields.tags")}>
          {contact.tags.map((tag) => (
            <Link
              key={tag}
              to={`/admin/customers?tag=${encodeURIComponent(tag)}`}
              className="mr-1 inline-flex min-h-6 max-w-full items-center"
            >
              <Badge>{tag}</Badge>
            </Link>
          ))}
        </Fact>
        <Fact label={t("facts.sharedWith")}>{contact.sharedWith.map(({ name }) => name).join(", ")}</Fact>
        <Fact label={t("facts.portal")}>
          {t(`facts.portalStates.${portalState}`, { email: portalAccount?.email })}
        </Fact>
      </Facts>
      <div className="grid border-t p-2">
        <DialogButton dialog="access" variant="ghost" size="sm">
          <Eye />
          {t("access.title")}
        </DialogButton>
      </div>
    </Card>
  );
}
