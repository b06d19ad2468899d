import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { RichText } from "~/components/rich-text";
import { Card, CardHeader } from "~/components/ui/card";
import type { ContractView } from "../get-contract.server";

export function TermsCard({ contract, tools }: { contract: ContractView; tools?: ReactNode }) {
  const { t } = useTranslation("contracts");
  const { terms, language, status } = contract;

  return (
    <Card aria-label={t("terms")}>
      <CardHeader title={t("terms")}>{tools}</CardHeader>
      {terms ? (
        <div className="p-1.5">
          <RichText html={terms} lang={language} />
        </div>
      ) : (
        <p className="p-4 text-muted-foreground">
          {t(status === "draft" ? "errors.noTextInLanguage" : "errors.erased")}
        </p>
      )}
    </Card>
  );
}
