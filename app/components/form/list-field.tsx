import { useState, type ComponentPropsWithoutRef } from "react";
import { Input } from "~/components/ui/input";
import { FieldGroup, useField, type FieldProps } from "./field";

type Props = FieldProps &
  Pick<ComponentPropsWithoutRef<"input">, "type"> & { initial?: string[]; itemLabel: string };

/** Several values of one kind. There is always a spare row, and clearing a row removes its value. */
export function ListField({ name, label, hint, type, initial = [], itemLabel }: Props) {
  const { typed, control, note } = useField({ name, hint });
  const [values] = useState(() => (typed ?? initial).filter(Boolean));
  const [rowCount, setRowCount] = useState(values.length + 1);

  return (
    <FieldGroup label={label} note={note}>
      {Array.from({ length: rowCount }, (_unused, index) => (
        <Input
          key={index}
          type={type}
          autoComplete="off"
          aria-label={`${itemLabel} ${index + 1}`}
          defaultValue={values[index]}
          onChange={() => setRowCount(Math.max(rowCount, index + 2))}
          {...control}
        />
      ))}
    </FieldGroup>
  );
}
