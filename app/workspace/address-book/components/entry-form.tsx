import { useState } from "react";
import { useTranslation } from "react-i18next";
import { DayField } from "~/components/form/day-field";
import { FieldGroup, FieldRow, useField } from "~/components/form/field";
import { CheckboxField, TextField } from "~/components/form/fields";
import { FileField } from "~/components/form/file-field";
import { Form, SubmitButton } from "~/components/form/form";
import { RichTextField } from "~/components/form/rich-text-field";
import { ButtonLink } from "~/components/ui/button";
import { Card } from "~/components/ui/card";
import { Input, Select } from "~/components/ui/input";
import { useSearchLink } from "~/components/use-search-link";
import { pictureAccept } from "~/platform/files/kinds";
import { useRootData } from "~/shell/root-data";
import { LabelsField } from "../../labels/components/label-parts";
import type { Label } from "../../labels/labels.server";
import type { Country } from "../countries.server";
import type { ShownEntry } from "../list-entries.server";
import { wordUse } from "../uses";
import { Flag } from "./flag";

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

const mostRows = 20;

/** One column of some rows. There is always a spare row, and clearing a row's value removes it. */
function useColumn(name: string, saved: string[]) {
  const { typed, control, note } = useField({ name });
  const [values] = useState(typed ?? saved);
  const [count, setCount] = useState(values.findLastIndex(Boolean) + 2);
  const cell = (row: number) => ({
    ...control,
    // A refusal is of the whole column, and a blank row cannot be its cause.
    ...(!(typed ?? values)[row] && { "aria-invalid": undefined }),
    defaultValue: values[row],
    autoComplete: "off",
    onChange: () => setCount(Math.max(count, row + 2)),
  });
  return { rows: [...Array(Math.min(count, mostRows)).keys()], cell, note };
}

function EmailRows({ saved }: { saved: ShownEntry["emails"] }) {
  const { t } = useTranslation("addressBook");
  const emails = useColumn(
    "email",
    saved.map(({ email }) => email),
  );
  const labels = useColumn(
    "emailLabel",
    saved.map(({ label }) => wordUse(t, label)),
  );
  return (
    <FieldGroup label={t("emails")} note={emails.note ?? labels.note}>
      {emails.rows.map((row) => (
        <div key={row} className="grid grid-cols-[2fr_1fr] gap-2">
          <Input type="email" aria-label={t("email", { number: row + 1 })} {...emails.cell(row)} />
          <Input
            aria-label={t("emailLabel", { number: row + 1 })}
            placeholder={t("labelExample")}
            maxLength={40}
            {...labels.cell(row)}
          />
        </div>
      ))}
    </FieldGroup>
  );
}

function PhoneRows({ saved, countries }: { saved: ShownEntry["phoneNumbers"]; countries: Country[] }) {
  const { t } = useTranslation("addressBook");
  const home = useRootData().firm.locale.split("-")[1]?.toLowerCase();
  const phones = useColumn(
    "phone",
    saved.map(({ phoneNumber }) => phoneNumber),
  );
  const labels = useColumn(
    "phoneLabel",
    saved.map(({ label }) => wordUse(t, label)),
  );
  const { typed } = useField({ name: "country" });
  const [picked, setPicked] = useState<Partial<Record<number, string>>>(() => ({
    ...(typed ?? saved.map(({ country }) => country.toLowerCase())),
  }));
  const options = countries.map(({ iso, name, code }) => ({ id: iso, name: `${name} (${code})` }));
  return (
    <FieldGroup label={t("phones")} note={phones.note ?? labels.note}>
      {phones.rows.map((row) => (
        <div key={row} className="grid grid-cols-[2fr_1fr] gap-2 max-sm:mb-2 sm:grid-cols-3">
          <div className="flex items-center gap-2 max-sm:col-span-2">
            <Flag country={countries.find(({ iso }) => iso === (picked[row] ?? home))} />
            <Select
              name="country"
              aria-label={t("country", { number: row + 1 })}
              options={options}
              value={picked[row] ?? home}
              onChange={(event) => setPicked({ ...picked, [row]: event.target.value })}
            />
          </div>
          <Input type="tel" aria-label={t("phone", { number: row + 1 })} {...phones.cell(row)} />
          <Input
            aria-label={t("phoneLabel", { number: row + 1 })}
            placeholder={t("labelExample")}
            maxLength={40}
            {...labels.cell(row)}
          />
        </div>
      ))}
    </FieldGroup>
  );
}
