import { useTranslation } from "react-i18next";
import { DayField } from "~/components/form/day-field";
import { FieldRow } from "~/components/form/field";
import { CheckboxField, TextField } from "~/components/form/fields";
import { FileField } from "~/components/form/file-field";
import { Form, SubmitButton } from "~/components/form/form";
import { RichTextField } from "~/components/form/rich-text-field";
import { ButtonLink } from "~/components/ui/button";
import { Card } from "~/components/ui/card";
import { useSearchLink } from "~/components/use-search-link";
import { pictureAccept } from "~/platform/files/kinds";
import { LabelsField } from "../../labels/components/label-parts";
import type { Label } from "../../labels/labels.server";
import type { Country } from "../countries.server";
import type { ShownEntry } from "../list-entries.server";
import { EmailRows, PhoneRows } from "./entry-rows";

export function EntryForm({
  entry,
  tags,
  countries,
}: {
  entry: ShownEntry | null;
  tags: Label[];
  countries: Country[];
}) {
  const { t } = useTranslation(["addressBook", "common"]);
  return (
    <Card className="max-w-2xl p-4">
      <Form intent="submitEntry" hasFiles>
        <TextField name="name" label={t("name")} initial={entry?.name} />
        <FieldRow>
          <TextField name="title" label={t("title")} initial={entry?.title} />
          <TextField name="company" label={t("company")} initial={entry?.company} />
        </FieldRow>
        <EmailRows saved={entry?.emails ?? []} />
        <PhoneRows saved={entry?.phoneNumbers ?? []} countries={countries} />
        <FieldRow>
          <TextField name="address" label={t("address")} initial={entry?.address} />
          <DayField name="bornOn" label={t("birthday")} initial={entry?.birthday?.slice(0, 10)} />
        </FieldRow>
        <LabelsField name="tags" labels={tags} initial={entry?.tags} />
        <FileField name="avatar" label={t("avatar")} accept={pictureAccept} />
        {entry?.avatar && <CheckboxField name="dropsAvatar" label={t("dropsAvatar")} />}
        <RichTextField name="notes" label={t("notes")} initial={entry?.notes} />
        <div className="flex justify-end gap-2">
          <ButtonLink to={useSearchLink()({ edit: null })} variant="outline">
            {t("common:cancel")}
          </ButtonLink>
          <SubmitButton>{t("common:save")}</SubmitButton>
        </div>
      </Form>
    </Card>
  );
}
