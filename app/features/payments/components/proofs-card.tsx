import { Link } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { useMoney } from "~/components/amount";
import { FileLink } from "~/components/file-link";
import { DialogButton } from "~/components/form/dialog";
import { Instant } from "~/components/time";
import { Alert } from "~/components/ui/alert";
import { Badge } from "~/components/ui/badge";
import { Card, CardHeader } from "~/components/ui/card";
import { Row } from "~/features/contracts/components/row";
import type { ProofView } from "../proofs.server";
import type { Statement } from "../statement.server";

const tones = { pending: "warning", confirmed: "success", rejected: "danger" } as const;

export function ProofsCard({ proofs, canReview = false }: { proofs: ProofView[]; canReview?: boolean }) {
  const { t } = useTranslation(["payments", "contracts"]);
  if (proofs.length === 0) return null;

  return (
    <Card aria-label={t("proofs.title")}>
      <CardHeader title={t("proofs.title")} />
      <ul className="divide-y">
        {proofs.map(({ id, file, status, reason, uploadedAt, instalmentNumber: number }) => (
          <Row
            key={id}
            title={
              <>
                <FileLink file={file} />
                <Badge tone={tones[status]}>{t(`proofs.statuses.${status}`)}</Badge>
              </>
            }
            detail={
              <>
                {number && `${t("contracts:instalments.numbered", { number })} · `}
                <Instant at={uploadedAt} />
                {reason && <p className="mt-1 text-sm whitespace-pre-line text-destructive">{reason}</p>}
              </>
            }
          >
            {canReview && status === "pending" && (
              <>
                <DialogButton dialog={`reject.${id}`} size="sm">
                  {t("proofs.reject")}
                </DialogButton>
                <DialogButton dialog={`confirm.${id}`} size="sm" variant="default">
                  {t("proofs.confirm")}
                </DialogButton>
              </>
            )}
          </Row>
        ))}
      </ul>
    </Card>
  );
}

/** Across contracts. Each is decided on its contract's page, beside what is owed. */
export function PendingProofs({ proofs }: { proofs: ProofView[] }) {
  const { t } = useTranslation(["payments", "contracts"]);
  if (proofs.length === 0) return null;

  return (
    <Card aria-label={t("proofs.pending")} className="border-warning/40">
      <CardHeader title={t("proofs.pending")} />
      <ul className="divide-y">
        {proofs.map(({ id, contract, contact, uploadedAt }) => (
          <Row
            key={id}
            title={
              <Link to={`/admin/contracts/${contract.id}`} className="link-cover">
                {contact.name}
              </Link>
            }
            detail={t("contracts:numbered", { number: contract.number })}
            figure={<Instant at={uploadedAt} className="text-xs text-muted-foreground" />}
          />
        ))}
      </ul>
    </Card>
  );
}

export function UnmatchedAlerts({ unmatched }: Pick<Statement, "unmatched">) {
  const { t } = useTranslation("payments");
  const money = useMoney();
  return unmatched.map(({ transactionId, mismatch, amount, currency }) => (
    <Alert key={transactionId} tone="danger">
      {`${t(`unmatched.${mismatch}`, { amount: money(amount, currency) })} ${t("unmatched.whatToDo", { transactionId })}`}
    </Alert>
  ));
}
