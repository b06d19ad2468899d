import { Link } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { Alert } from "~/components/ui/alert";
import { formatDay } from "~/platform/days";
import type { getRecipient, previewDraft } from "../drafts/compose.server";
import type { ContractView } from "../get-contract.server";

export function DraftAlerts({
  obstacle,
  blanks,
  pastDueOn,
  openings,
}: NonNullable<ResultOf<typeof previewDraft>>) {
  const { t } = useTranslation("contracts");
  return (
    <>
      {obstacle && <Alert tone="warning">{obstacle}</Alert>}
      {!obstacle && blanks.length > 0 && (
        <Alert tone="warning">{t("blanks", { names: blanks.join(", ") })}</Alert>
      )}
      {pastDueOn && <Alert tone="warning">{t("pastDue", { day: formatDay(pastDueOn) })}</Alert>}
      {!obstacle && (
        <Alert tone="info">
          {openings.length > 0 ? t("opens", { names: openings.join(", ") }) : t("opensNothing")}
        </Alert>
      )}
    </>
  );
}

export function NoPortalAlert({
  contract,
  recipient,
}: {
  contract: ContractView;
  recipient: ResultOf<typeof getRecipient>;
}) {
  const { t } = useTranslation("contracts");
  const { status, contact } = contract;
  if (status !== "sent" || recipient.hasPortal || recipient.isArchived) return null;

  return (
    <Alert tone="warning">
      {`${t("send.noPortal", { name: contact.name })} `}
      {recipient.invitation && (
        <Link to={`/admin/customers/${contact.id}?dialog=invite`} className="font-medium underline">
          {t("send.invite")}
        </Link>
      )}
    </Alert>
  );
}

export function CancelledAlert({ contract: { status, cancelReason } }: { contract: ContractView }) {
  const { t } = useTranslation("contracts");
  return (
    status === "cancelled" && (
      <Alert tone="warning">{[t("errors.isCancelled"), cancelReason].filter(Boolean).join("\n")}</Alert>
    )
  );
}
