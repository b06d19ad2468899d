import { useTranslation } from "react-i18next";
import { Fact, Facts } from "~/components/facts";
import { Card, CardHeader } from "~/components/ui/card";
import { UtmFact } from "~/features/contacts/components/pipeline-facts";
import { languageNames } from "~/i18n/languages";
import type { Inquiry } from "./inquiry-header";

export function InquiryFacts({ inquiry }: { inquiry: Inquiry }) {
  const { t } = useTranslation(["inquiries", "contacts", "consents", "common"]);
  const { email, phone, consent } = inquiry;
  const channels = consent.marketing.map((channel) => t(`consents:subjects.${channel}`)).join(", ");

  return (
    <Card>
      <CardHeader title={t("contacts:facts.title")} />
      <Facts>
        <Fact label={t("contacts:email")}>{email}</Fact>
        <Fact label={t("contacts:phone")}>
          {phone && (
            <a href={`tel:${phone}`} className="block min-h-6 link tabular-nums">
              {inquiry.displayPhone}
            </a>
          )}
        </Fact>
        <Fact label={t("contacts:fields.language")}>{languageNames[inquiry.language]}</Fact>
        <Fact label={t("common:assignee")}>{inquiry.assignee?.name ?? t("common:unassigned")}</Fact>
        <Fact label={t("contacts:list.group")}>{inquiry.group}</Fact>
        <Fact label={t("contacts:pipeline.source")}>{inquiry.source}</Fact>
        <UtmFact utm={inquiry.utm} />
        <Fact label={t("referrer")}>{inquiry.referrer}</Fact>
        <Fact label={t("marketing")}>{channels || t("noMarketing")}</Fact>
      </Facts>
      <details className="border-t px-4 py-2 text-xs text-muted-foreground">
        <summary className="py-1">{t("consent")}</summary>
        <p className="pb-2 whitespace-pre-line">{consent.text}</p>
      </details>
    </Card>
  );
}
