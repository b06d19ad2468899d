import { useTranslation } from "react-i18next";
import { FileLink } from "~/components/file-link";
import { DayField } from "~/components/form/day-field";
import { FieldGroup, useField, type FieldProps } from "~/components/form/field";
import { SelectField, TextareaField, TextField } from "~/components/form/fields";
import { FileField } from "~/components/form/file-field";
import type { Option } from "~/components/ui/input";
import { parseDay } from "~/platform/days";
import type { FileView } from "~/platform/files/views.server";
import type { FormView } from "../forms.server";

/** Past this many, options to tap would push the rest of the form off a phone. */
const mostTiles = 8;

export function QuestionField({
  question,
  file,
}: {
  question: FormView["questions"][number];
  file?: FileView;
}) {
  const { t } = useTranslation(["answers", "common"]);
  const { code, type, options, initial, currency } = question;
  const marks = [currency, !question.isRequired && t("optional")].filter(Boolean).join(", ");
  const field = {
    name: `answers.${code}`,
    label: marks ? `${question.label} (${marks})` : question.label,
    hint: question.help || undefined,
  };
  const [first] = initial;

  switch (type) {
    case "text":
      return <TextField {...field} initial={first} />;
    case "long_text":
      return <TextareaField {...field} initial={first} />;
    case "number":
    case "money":
      return <TextField {...field} initial={first} inputMode="decimal" />;
    case "email":
    case "phone":
      return <TextField {...field} initial={first} type={type === "phone" ? "tel" : type} />;
    case "date":
      return <DayField {...field} initial={first && parseDay(first)} />;
    case "yes_no":
      return (
        <Tiles
          {...field}
          type="radio"
          initial={initial}
          options={[
            { id: "true", name: t("yes") },
            { id: "false", name: t("no") },
          ]}
        />
      );
    case "one_of":
      // Only a select lets an optional answer be taken back.
      if (options.length > mostTiles || !question.isRequired) {
        return <SelectField {...field} initial={first} options={options} blank={t("common:choose")} />;
      }
      return <Tiles {...field} type="radio" initial={initial} options={options} />;
    case "several_of":
      return <Tiles {...field} type="checkbox" initial={initial} options={options} />;
    case "file":
      return (
        <>
          <FileField {...field} />
          {file && <FileLink file={file} />}
        </>
      );
  }
}

type TilesProps = FieldProps & { type: "radio" | "checkbox"; options: Option[]; initial: string[] };

/** Choices large enough for a thumb. */
function Tiles({ name, label, hint, type, options, initial }: TilesProps) {
  const { typed, control, note } = useField({ name, hint });
  const isShort = options.every((option) => option.name.length < 10);
  return (
    <FieldGroup label={label} note={note}>
      {/* So that ticking nothing is still sent, and clears what was ticked before. */}
      <input type="hidden" name={name} value="" />
      <div
        className={`grid max-h-[32rem] auto-rows-max gap-2 overflow-y-auto ${isShort ? "grid-cols-2" : "grid-cols-1"}`}
      >
        {options.map((option) => (
          <label
            key={option.id}
            className="flex min-h-9 cursor-pointer items-center gap-2.5 rounded-md border px-3 py-1.5 text-sm has-checked:border-primary has-checked:bg-primary-soft pointer-coarse:min-h-11"
          >
            <input
              type={type}
              value={option.id}
              defaultChecked={(typed ?? initial).includes(option.id)}
              className="size-4 shrink-0 accent-primary"
              {...control}
            />
            <span className="min-w-0">{option.name}</span>
          </label>
        ))}
      </div>
    </FieldGroup>
  );
}
