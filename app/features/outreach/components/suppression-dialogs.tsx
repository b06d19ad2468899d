import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { Dialog, DialogButton, DialogFooter, FormDialog } from "~/components/form/dialog";
import { TextareaField, TextField } from "~/components/form/fields";
import { FileField } from "~/components/form/file-field";
import { Form, useFormResult } from "~/components/form/form";
import { Alert } from "~/components/ui/alert";
import type { loadSuppressions } from "../suppressions.server";

function NoteField() {
  const { t } = useTranslation("outreach");
  return (
    <TextField name="note" label={t("suppressions.note")} hint={t("suppressions.noteHint")} maxLength={200} />
  );
}

function LoadFields() {
  const { t } = useTranslation(["outreach", "common"]);
  const result = useFormResult<ResultOf<typeof loadSuppressions>>();
  if (!result) {
    return (
      <>
        <FileField name="file" label={t("suppressions.file")} accept=".csv,.tsv,.txt,.xlsx" />
        <NoteField />
        <DialogFooter submit={t("suppressions.loadSubmit")} />
      </>
    );
  }
  const lines = [
    t("suppressions.added", { count: result.added }),
    result.repeated > 0 && t("suppressions.repeated", { count: result.repeated }),
    result.rowsWithNone > 0 && t("suppressions.rowsWithNone", { count: result.rowsWithNone }),
  ];
  return (
    <>
      <Alert tone={result.rowsWithNone > 0 ? "warning" : "success"} role="alert">
        {lines.filter(Boolean).join("\n")}
      </Alert>
      <DialogButton dialog={null} variant="default" className="justify-self-end">
        {t("common:done")}
      </DialogButton>
    </>
  );
}

export function SuppressionDialogs() {
  const { t } = useTranslation("outreach");
  return (
    <>
      <FormDialog name="add" intent="add" title={t("suppressions.add")}>
        <TextareaField
          name="addresses"
          label={t("suppressions.addresses")}
          hint={t("suppressions.addressesHint")}
          rows={5}
          required
        />
        <NoteField />
      </FormDialog>
      <Dialog name="load" title={t("suppressions.load")} description={t("suppressions.loadHelp")}>
        <Form intent="load" hasFiles>
          <LoadFields />
        </Form>
      </Dialog>
    </>
  );
}
