import { useEffect, type RefObject } from "react";
import { dropDraft, readDraft, writeDraft } from "./drafts";

type Draft = [name: string, value: string][];

const controlsOf = (form: HTMLFormElement) =>
  form.querySelectorAll<HTMLInputElement>("[name]:not([type=hidden], [type=file], [type=password], button)");

const isTickable = ({ type }: HTMLInputElement): boolean => type === "radio" || type === "checkbox";

/**
 * Keeps on this device what is typed into the form around `inside`, and puts it back after a closed tab. A draft
 * belongs to one `version` of what the server holds, so it is dropped once a save, from anywhere, has changed that.
 */
export function useDraft(inside: RefObject<HTMLElement>, name: string | undefined, version: string): void {
  useEffect(() => {
    const form = inside.current?.closest("form");
    if (!form || !name) return;

    const keep = (): void => {
      const filled = [...controlsOf(form)].filter((control) => !isTickable(control) || control.checked);
      writeDraft(name, JSON.stringify([version, filled.map((control) => [control.name, control.value])]));
    };

    const [keptFor, draft] = JSON.parse(readDraft(name) ?? "[]") as [string?, Draft?];
    if (draft && keptFor === version) restore(form, draft);
    else dropDraft(name);

    form.addEventListener("input", keep);
    return () => form.removeEventListener("input", keep);
  }, [inside, name, version]);
}

function restore(form: HTMLFormElement, draft: Draft): void {
  for (const control of controlsOf(form)) {
    const values = draft.filter(([name]) => name === control.name).map(([, value]) => value);
    if (isTickable(control)) control.checked = values.includes(control.value);
    else control.value = values[0] ?? control.value;
  }
}
