import { CreditCard } from "lucide-react";
import { useTranslation } from "react-i18next";
import { useMoney } from "~/components/amount";
import { Dialog, DialogButton } from "~/components/form/dialog";
import { FileField } from "~/components/form/file-field";
import { Form, SubmitButton } from "~/components/form/form";
import type { InstalmentView } from "~/features/contracts/views.server";
import type { Statement } from "../statement.server";

interface Props {
  instalment: InstalmentView;
  currency: string;
  statement: Statement;
}

/** The ways in which a customer can pay one instalment, and the button that shows them. */
export function PayDialog({ instalment: { id: instalmentId, number, owed }, currency, statement }: Props) {
  const { t } = useTranslation("payments");
  const { canPayOnline, instructions } = statement;
  const title = t("needs.pay", { number, amount: useMoney()(owed, currency) });

  return (
    <>
      <DialogButton dialog={`pay.${instalmentId}`} size="sm" aria-label={`${t("pay.open")}: ${title}`}>
        {t("pay.open")}
      </DialogButton>
      <Dialog name={`pay.${instalmentId}`} title={title}>
        {canPayOnline && (
          <Form intent="checkout" about={{ instalmentId }} className="grid grid-cols-1 gap-2 border-b pb-4">
            <SubmitButton size="lg">
              <CreditCard />
              {t("pay.online")}
            </SubmitButton>
            <p className="text-xs text-muted-foreground">{t("pay.onlineHelp")}</p>
          </Form>
        )}
        <div>
          <h3 className="text-sm font-medium">{t("pay.byTransfer")}</h3>
          <p className="text-sm whitespace-pre-line text-muted-foreground">
            {instructions || t("pay.askForAccount")}
          </p>
        </div>
        <Form intent="uploadProof" about={{ instalmentId }} hasFiles>
          <FileField name="file" label={t("pay.proof")} hint={t("pay.proofHint")} />
          <SubmitButton size="lg" variant={canPayOnline ? "outline" : "default"}>
            {t("pay.sendProof")}
          </SubmitButton>
        </Form>
      </Dialog>
    </>
  );
}
