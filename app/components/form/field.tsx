import { useId, type ReactNode } from "react";
import { useFormState } from "./form";

export interface FieldProps {
  name: string;
  label: string;
  hint?: string;
}

/** What a control needs from its form: what was typed before a refusal, and the wiring to its error. */
export function useField({ name, hint }: Pick<FieldProps, "name" | "hint">) {
  const id = useId();
  const { outcome } = useFormState();
  const error = outcome?.failure?.fields?.[name];
  const noteId = `${id}-note`;

  return {
    id,
    /** Null until the server sends the form back. An unticked box then has an empty list. */
    typed: outcome && [outcome.values[name] ?? []].flat(),
    control: {
      name,
      // Without script a refused form comes back at the top of its page, and this brings its error into view.
      ...(error && { autoFocus: true }),
      "aria-invalid": error ? true : undefined,
      "aria-describedby": error || hint ? noteId : undefined,
    },
    // An error that is also the form's own message is already on the screen.
    note: (error ?? hint) && error !== (outcome?.failure?.message ?? null) && (
      <p
        id={noteId}
        className={error ? "text-sm font-medium text-destructive" : "text-xs text-muted-foreground"}
      >
        {error ?? hint}
      </p>
    ),
  };
}

export function Field({
  id,
  label,
  note,
  children,
}: {
  id: string;
  label: string;
  note: ReactNode;
  children: ReactNode;
}) {
  return (
    <div className="grid grid-cols-1 content-start gap-1.5">
      <label htmlFor={id} className="text-sm font-medium">
        {label}
      </label>
      {children}
      {note}
    </div>
  );
}

export function FieldGroup({
  label,
  note,
  children,
}: {
  label: string;
  note: ReactNode;
  children: ReactNode;
}) {
  return (
    <fieldset className="grid min-w-0 grid-cols-1 content-start gap-1.5">
      <legend className="mb-1.5 text-sm font-medium">{label}</legend>
      {children}
      {note}
    </fieldset>
  );
}

/** Two fields side by side where there is room. */
export function FieldRow({ children }: { children: ReactNode }) {
  return <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">{children}</div>;
}
