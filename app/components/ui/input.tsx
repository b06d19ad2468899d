import { forwardRef, type ComponentPropsWithoutRef } from "react";
import { cn } from "./cn";

// Below 16 px a phone zooms the page when a field takes focus.
const control =
  "bg-card border-input placeholder:text-muted-foreground aria-invalid:border-destructive min-h-9 w-full min-w-0 rounded-md border px-3 py-1.5 text-sm pointer-coarse:min-h-11 pointer-coarse:text-base";

export const Input = forwardRef<HTMLInputElement, ComponentPropsWithoutRef<"input">>(function Input(
  { className, ...props },
  ref,
) {
  return <input ref={ref} className={cn(control, "text-ellipsis", className)} {...props} />;
});

export const Textarea = forwardRef<HTMLTextAreaElement, ComponentPropsWithoutRef<"textarea">>(
  function Textarea({ className, ...props }, ref) {
    return <textarea ref={ref} className={cn(control, className)} {...props} />;
  },
);

export interface Option {
  id: string;
  name: string;
  /** The heading that a long list shows it under. */
  group?: string;
}

/** The options of a closed list, each under its translated name. */
export const optionsOf = <Id extends string>(ids: readonly Id[], nameOf: (id: Id) => string): Option[] =>
  ids.map((id) => ({ id, name: nameOf(id) }));

export type SelectProps = ComponentPropsWithoutRef<"select"> & {
  options: Option[];
  /** The name of the choice that leaves the field empty, where there is one. */
  blank?: string;
};

export const Select = forwardRef<HTMLSelectElement, SelectProps>(function Select(
  { options, blank, className, ...props },
  ref,
) {
  const groups = [...new Set(options.flatMap(({ group }) => group ?? []))];
  const inGroup = (wanted: string | undefined) =>
    options
      .filter(({ group }) => group === wanted)
      .map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ));
  return (
    <select ref={ref} className={cn(control, "truncate", className)} {...props}>
      {blank !== undefined && <option value="">{blank}</option>}
      {inGroup(undefined)}
      {groups.map((group) => (
        <optgroup key={group} label={group}>
          {inGroup(group)}
        </optgroup>
      ))}
    </select>
  );
});
