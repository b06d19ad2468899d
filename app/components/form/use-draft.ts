import { useEffect, type RefObject } from "react";
import { dropDraft, readDraft, writeDraft } from "./drafts";
import { readTyped, restoreTyped, type Typed } from "./typed";

/**
 * Keeps on this device what is typed into the form around `inside`, and puts it back after a closed tab. A draft
 * belongs to one `version` of what the server holds, so it is dropped once a save, from anywhere, has changed that.
 */
export function useDraft(inside: RefObject<HTMLElement>, name: string | undefined, version: string): void {
  useEffect(() => {
    const form = inside.current?.closest("form");
    if (!form || !name) return;

    const keep = (): void => writeDraft(name, JSON.stringify([version, readTyped(form)]));

    const [keptFor, draft] = JSON.parse(readDraft(name) ?? "[]") as [string?, Typed?];
    if (draft && keptFor === version) restoreTyped(form, draft);
    else dropDraft(name);

    form.addEventListener("input", keep);
    return () => form.removeEventListener("input", keep);
  }, [inside, name, version]);
}
