import { useState, type ComponentProps } from "react";
import { useTranslation } from "react-i18next";
import { FieldGroup, useField } from "~/components/form/field";
import { useFormState } from "~/components/form/form";
import { Input, Select } from "~/components/ui/input";
import { useRootData } from "~/shell/root-data";
import type { Country } from "../countries.server";
import type { ShownEntry } from "../list-entries.server";
import { wordUse } from "../uses";
import { Flag } from "./flag";

const allRows = [...Array(20).keys()];

/** There is always a spare row, and clearing a row's value removes it. */
function useRows(name: string, savedCount: number) {
  const sent = useFormState().outcome?.values;
  const [filled, setFilled] = useState(
    sent ? allRows.findLastIndex((row) => sent[`${name}.${row}`]) + 1 : savedCount,
  );
  return { rows: allRows.slice(0, filled + 1), fill: (row: number) => setFilled(Math.max(filled, row + 1)) };
}

function Cell({
  name,
  initial,
  ...props
}: ComponentProps<typeof Input> & { name: string; initial?: string }) {
  const { typed, control, note } = useField({ name });
  return (
    <div className="grid grid-cols-1 gap-1.5">
      <Input autoComplete="off" defaultValue={typed ? typed[0] : initial} {...control} {...props} />
      {note}
    </div>
  );
}

function UseCell({
  name,
  row,
  saved = "",
}: {
  name: "emailLabel" | "phoneLabel";
  row: number;
  saved?: string;
}) {
  const { t } = useTranslation("addressBook");
  return (
    <Cell
      name={`${name}.${row}`}
      aria-label={t(name, { number: row + 1 })}
      placeholder={t("labelExample")}
      maxLength={40}
      initial={wordUse(t, saved)}
    />
  );
}

function CountryCell({ row, countries, saved }: { row: number; countries: Country[]; saved?: string }) {
  const { t } = useTranslation("addressBook");
  const home = useRootData().firm.locale.split("-")[1];
  const name = `country.${row}`;
  const { typed } = useField({ name });
  const [picked, setPicked] = useState((typed?.[0] ?? saved ?? home)?.toLowerCase());
  return (
    <div className="flex items-center gap-2 max-sm:col-span-2">
      <Flag country={countries.find(({ iso }) => iso === picked)} />
      <Select
        name={name}
        aria-label={t("country", { number: row + 1 })}
        options={countries.map(({ iso, name, code }) => ({ id: iso, name: `${name} (${code})` }))}
        value={picked}
        onChange={(event) => setPicked(event.target.value)}
      />
    </div>
  );
}

export function EmailRows({ saved }: { saved: ShownEntry["emails"] }) {
  const { t } = useTranslation("addressBook");
  const { rows, fill } = useRows("email", saved.length);
  return (
    <FieldGroup label={t("emails")} note={null}>
      {rows.map((row) => (
        <div key={row} className="grid grid-cols-[2fr_1fr] items-start gap-2">
          <Cell
            type="email"
            name={`email.${row}`}
            aria-label={t("email", { number: row + 1 })}
            initial={saved[row]?.email}
            onChange={() => fill(row)}
          />
          <UseCell name="emailLabel" row={row} saved={saved[row]?.label} />
        </div>
      ))}
    </FieldGroup>
  );
}

export function PhoneRows({ saved, countries }: { saved: ShownEntry["phoneNumbers"]; countries: Country[] }) {
  const { t } = useTranslation("addressBook");
  const { rows, fill } = useRows("phone", saved.length);
  return (
    <FieldGroup label={t("phones")} note={null}>
      {rows.map((row) => (
        <div key={row} className="grid grid-cols-[2fr_1fr] items-start gap-2 max-sm:mb-2 sm:grid-cols-3">
          <CountryCell row={row} countries={countries} saved={saved[row]?.country} />
          <Cell
            type="tel"
            name={`phone.${row}`}
            aria-label={t("phone", { number: row + 1 })}
            initial={saved[row]?.phoneNumber}
            onChange={() => fill(row)}
          />
          <UseCell name="phoneLabel" row={row} saved={saved[row]?.label} />
        </div>
      ))}
    </FieldGroup>
  );
}
