import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { DayField } from "~/components/form/day-field";
import { FormDialog } from "~/components/form/dialog";
import { FieldRow } from "~/components/form/field";
import { CheckboxField, TextareaField, TextField } from "~/components/form/fields";
import { FileField } from "~/components/form/file-field";
import { ListField } from "~/components/form/list-field";
import { pictureAccept } from "~/platform/files/kinds";
import { LabelsField } from "../../labels/components/label-parts";
import type { Label } from "../../labels/labels.server";
import type { openNote } from "../list-notes.server";

/** With no note, the dialog for a new one. */
export function NoteDialog({ note, labels }: { note: ResultOf<typeof openNote>; labels: Label[] }) {
  const { t } = useTranslation("notes");
  return (
    <FormDialog
      name={note ? `note.${note.id}` : "note"}
      intent="saveNote"
      about={note ? { id: note.id } : {}}
      title={t(note ? "edit" : "new")}
      hasFiles
    >
      <TextField name="title" label={t("title")} initial={note?.title} />
      <TextareaField name="content" rows={5} label={t("content")} initial={note?.content} />
      <ListField
        name="lines"
        label={t("checklist")}
        itemLabel={t("line")}
        initial={note?.tasks?.map(({ content }) => content)}
      />
      <FieldRow>
        <DayField name="remindOn" label={t("remindOn")} initial={note?.remind?.day} />
        <TextField name="remindTime" label={t("remindTime")} type="time" initial={note?.remind?.time} />
      </FieldRow>
      <LabelsField name="labels" labels={labels} initial={note?.labels} />
      {note?.image && (
        <img src={note.image} alt={t("image")} className="max-h-96 justify-self-center rounded-lg" />
      )}
      <FileField name="image" label={t("image")} accept={pictureAccept} />
      {note?.image && <CheckboxField name="dropsImage" label={t("dropsImage")} />}
    </FormDialog>
  );
}
