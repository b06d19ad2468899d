import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { useMoney } from "~/components/amount";
import { DayField } from "~/components/form/day-field";
import { FormDialog } from "~/components/form/dialog";
import { TextareaField, TextField } from "~/components/form/fields";
import { FileField } from "~/components/form/file-field";
import { Alert } from "~/components/ui/alert";
import type { Day } from "~/platform/days";
import type { getRecipient } from "../drafts/compose.server";
import type { ContractView } from "../get-contract.server";
import { DueFields } from "./due-fields";

interface Props {
  contract: ContractView;
  recipient: ResultOf<typeof getRecipient>;
  today: Day;
}

/** Every step that staff can take a contract through. */
export function ContractDialogs({ contract, recipient: { hasPortal, invitation }, today }: Props) {
  const { t } = useTranslation(["contracts", "common"]);
  const { contact, currency, balance, instalments } = contract;
  const about = { name: contact.name, total: useMoney()(contract.total, currency) };
  const unpaid = instalments
    .filter(({ owed }) => owed !== "0")
    .map(({ dueOn, owed }) => ({ dueOn, amount: owed }));

  return (
    <>
      <FormDialog
        name="send"
        intent="send"
        title={t("send.title")}
        description={t("send.help", about)}
        submit={t("send.submit")}
      >
        {!hasPortal && <Alert tone="info">{t("send.noPortal", { name: contact.name })}</Alert>}
        {!hasPortal && invitation && (
          <TextField
            name="email"
            type="email"
            label={t("send.inviteAt")}
            hint={t("send.inviteHint")}
            initial={invitation.email}
          />
        )}
      </FormDialog>
      <FormDialog
        name="paper"
        intent="recordPaperSignature"
        hasFiles
        title={t("paper.title")}
        description={t("paper.help")}
      >
        <TextField name="signerName" label={t("evidence.signer")} initial={contact.name} required />
        <DayField name="signedOn" label={t("evidence.signedOn")} initial={today} />
        <FileField name="file" label={t("record.signedCopy")} hint={t("paper.copyHint")} />
      </FormDialog>
      <FormDialog
        name="reschedule"
        intent="reschedule"
        title={t("reschedule.title")}
        description={t("reschedule.help")}
      >
        <DueFields dues={unpaid} total={balance} currency={currency} />
        <TextareaField
          name="reason"
          label={t("reason")}
          hint={t("reschedule.reasonHint")}
          rows={2}
          required
        />
      </FormDialog>
      <FormDialog
        name="complete"
        intent="complete"
        title={t("complete.title")}
        description={t("complete.help")}
        submit={t("complete.title")}
      />
      <FormDialog
        name="cancel"
        intent="cancel"
        title={t("cancel.title")}
        description={t("cancel.help")}
        submit={t("cancel.title")}
        dismiss={t("cancel.keep")}
        isDestructive
      >
        <TextareaField name="reason" label={t("reason")} hint={t("customerReadsIt")} required />
      </FormDialog>
      <FormDialog
        name="discard"
        intent="discard"
        title={t("discard.title")}
        description={t("common:cannotBeUndone")}
        submit={t("discard.title")}
        isDestructive
      />
    </>
  );
}
