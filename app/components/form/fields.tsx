import type { ComponentPropsWithoutRef, ReactNode } from "react";
import { Input, Select, Textarea, type Option, type SelectProps } from "~/components/ui/input";
import { Field, FieldGroup, useField, type FieldProps } from "./field";

type Initial = { initial?: string | number | null };

export function TextField({
  label,
  hint,
  initial,
  ...props
}: FieldProps & Initial & ComponentPropsWithoutRef<"input">) {
  const { id, typed, control, note } = useField({ name: props.name, hint });
  return (
    <Field id={id} label={label} note={note}>
      <Input id={id} autoComplete="off" defaultValue={typed?.[0] ?? initial ?? ""} {...props} {...control} />
    </Field>
  );
}

export function TextareaField({
  label,
  hint,
  initial,
  ...props
}: FieldProps & Initial & ComponentPropsWithoutRef<"textarea">) {
  const { id, typed, control, note } = useField({ name: props.name, hint });
  return (
    <Field id={id} label={label} note={note}>
      <Textarea id={id} rows={3} defaultValue={typed?.[0] ?? initial ?? ""} {...props} {...control} />
    </Field>
  );
}

export function SelectField({ label, hint, initial, ...props }: FieldProps & Initial & SelectProps) {
  const { id, typed, control, note } = useField({ name: props.name, hint });
  return (
    <Field id={id} label={label} note={note}>
      <Select id={id} defaultValue={typed?.[0] ?? initial ?? undefined} {...props} {...control} />
    </Field>
  );
}

function Choice({ children, ...props }: ComponentPropsWithoutRef<"input"> & { children: ReactNode }) {
  return (
    <label className="flex min-h-7 items-center gap-2.5 text-sm pointer-coarse:min-h-11">
      <input className="size-4 shrink-0 accent-primary" {...props} />
      <span className="min-w-0">{children}</span>
    </label>
  );
}

/** `sendsFalse` is for an input in which an absent field means "leave as it is". */
type CheckboxProps = FieldProps & { initial?: boolean; sendsFalse?: boolean };

export function CheckboxField({ name, label, hint, initial = false, sendsFalse }: CheckboxProps) {
  const { typed, control, note } = useField({ name, hint });
  return (
    <div>
      {sendsFalse && <input type="hidden" name={name} value="false" />}
      <Choice type="checkbox" defaultChecked={typed ? typed.includes("on") : initial} {...control}>
        {label}
      </Choice>
      {note}
    </div>
  );
}

interface ChoicesProps extends FieldProps {
  type: "radio" | "checkbox";
  options: (Option & { detail?: string | null })[];
  initial?: string[];
  /** For short options. */
  isInColumns?: boolean;
}

export function ChoicesField({ name, label, hint, type, options, initial = [], isInColumns }: ChoicesProps) {
  const { typed, control, note } = useField({ name, hint });
  return (
    <FieldGroup label={label} note={note}>
      <div className={`grid gap-1.5 ${isInColumns ? "grid-cols-2" : "grid-cols-1"}`}>
        {options.map((option) => (
          <Choice
            key={option.id}
            type={type}
            value={option.id}
            defaultChecked={(typed ?? initial).includes(option.id)}
            {...control}
          >
            {option.name}
            {option.detail && <span className="text-muted-foreground">{` · ${option.detail}`}</span>}
          </Choice>
        ))}
      </div>
    </FieldGroup>
  );
}
