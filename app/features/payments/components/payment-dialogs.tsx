import { Fragment, useState } from "react";
import { useTranslation } from "react-i18next";
import { paymentMethods } from "~db/vocabulary";
import { useMoney } from "~/components/amount";
import { FileLink } from "~/components/file-link";
import { DayField } from "~/components/form/day-field";
import { DecimalField } from "~/components/form/decimal-field";
import { FormDialog } from "~/components/form/dialog";
import { FieldRow } from "~/components/form/field";
import { CheckboxField, SelectField, TextareaField, TextField } from "~/components/form/fields";
import { useFormState } from "~/components/form/form";
import { optionsOf } from "~/components/ui/input";
import type { ContractView } from "~/features/contracts/get-contract.server";
import type { Day } from "~/platform/days";
import { isPhoto } from "~/platform/files/kinds";
import type { FileView } from "~/platform/files/views.server";
import type { Decimal } from "~/platform/numbers";
import type { Statement } from "../statement.server";
import type { PaymentView } from "../views.server";

/** Every way in which staff move a contract's money. */
export function PaymentDialogs({ contract, statement }: { contract: ContractView; statement: Statement }) {
  const { t } = useTranslation(["payments", "contracts"]);
  const { currency, instalments } = contract;
  const { payments, proofs, today, clientKey } = statement;
  const money = useMoney();
  const unpaid = instalments.filter(({ owed }) => owed !== "0");

  return (
    <>
      <FormDialog
        name="record"
        intent="recordPayment"
        title={t("record.title")}
        description={t("record.help")}
      >
        <Once clientKey={clientKey} />
        <PaymentFields amount={unpaid[0]?.owed} currency={currency} today={today} method="transfer" />
        <SelectField
          name="instalmentId"
          label={t("contracts:instalments.instalment")}
          options={unpaid.map(({ id, number, owed }) => ({
            id,
            name: `${t("contracts:instalments.numbered", { number })} · ${money(owed, currency)}`,
          }))}
        />
        <TextareaField name="note" label={t("note")} hint={t("noteHint")} rows={2} />
        <RepeatChoice />
      </FormDialog>
      {payments.map(({ id, refundable, method }) => (
        <FormDialog
          key={id}
          name={`refund.${id}`}
          intent="refundPayment"
          about={{ paymentId: id }}
          title={t("refund.title")}
          description={t("refund.help")}
        >
          <Once clientKey={clientKey} />
          <PaymentFields amount={refundable} currency={currency} today={today} method={method} />
          <TextareaField name="reason" label={t("contracts:reason")} hint={t("noteHint")} rows={2} required />
        </FormDialog>
      ))}
      {proofs.map(({ id, file, instalmentId }) => (
        <Fragment key={id}>
          <FormDialog
            name={`confirm.${id}`}
            intent="confirmProof"
            about={{ proofId: id }}
            title={t("proofs.confirmTitle")}
            description={t("proofs.confirmHelp")}
            submit={t("proofs.confirm")}
          >
            <ProofFile file={file} />
            <PaymentFields
              amount={unpaid.find((each) => each.id === instalmentId)?.owed}
              currency={currency}
              today={today}
            />
            <RepeatChoice />
          </FormDialog>
          <FormDialog
            name={`reject.${id}`}
            intent="rejectProof"
            about={{ proofId: id }}
            title={t("proofs.rejectTitle")}
            submit={t("proofs.reject")}
            isDestructive
          >
            <ProofFile file={file} />
            <TextareaField
              name="reason"
              label={t("contracts:reason")}
              hint={t("contracts:customerReadsIt")}
              required
            />
          </FormDialog>
        </Fragment>
      ))}
    </>
  );
}

/** It keeps the key that the form opened with, since a live refresh between two tries brings another. */
function Once({ clientKey }: { clientKey: string }) {
  const [first] = useState(clientKey);
  return <input type="hidden" name="clientKey" value={first} />;
}

function ProofFile({ file }: { file: FileView }) {
  const preview = `${file.url}?preview=true`;
  return (
    <div className="grid grid-cols-1 gap-1">
      {isPhoto(file.contentType) && (
        <a href={preview} target="_blank" rel="noreferrer" className="rounded-lg bg-muted p-2">
          <img src={preview} alt={file.name} className="h-72 w-full object-contain" />
        </a>
      )}
      <FileLink file={file} />
    </div>
  );
}

function RepeatChoice() {
  const { t } = useTranslation("payments");
  const { outcome } = useFormState();
  if (outcome?.failure?.code !== "payments.repeatedReference" && !outcome?.values.despiteRepeat) return null;
  return (
    <div className="rounded-lg border p-3">
      <CheckboxField name="despiteRepeat" label={t("record.isAnother")} />
    </div>
  );
}

interface FieldsProps {
  amount?: Decimal;
  currency: string;
  today: Day;
  /** Left out where the method is not a choice. */
  method?: PaymentView["method"];
}

function PaymentFields({ amount, currency, today, method }: FieldsProps) {
  const { t } = useTranslation(["payments", "contracts"]);
  return (
    <FieldRow>
      <DecimalField name="amount" label={`${t("contracts:amount")} (${currency})`} initial={amount} />
      <DayField name="paidOn" label={t("paidOn")} initial={today} />
      {method && (
        <SelectField
          name="method"
          label={t("method")}
          options={optionsOf(paymentMethods, (each) => t(`methods.${each}`))}
          initial={method}
        />
      )}
      <TextField name="reference" label={t("reference")} />
    </FieldRow>
  );
}
