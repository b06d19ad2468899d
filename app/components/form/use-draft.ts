import { useEffect, useState, type RefObject } from "react";
import { dropDraft, readDraft, writeDraft } from "./drafts";
import { readTyped, restoreTyped, type Typed } from "./typed";

/**
 * Keeps on this device what is typed into the form around `inside`, and puts it back after a closed tab. A draft
 * belongs to one `version` of what the server holds, so it is dropped once a save, from anywhere, has changed that.
 * While the form shows a draft that was put back, it answers a way to discard that.
 */
export function useDraft(inside: RefObject<HTMLElement>, name: string | undefined, version: string) {
  const [discard, setDiscard] = useState<(() => void) | null>(null);

  useEffect(() => {
    const form = inside.current?.closest("form");
    if (!form || !name) return;

    const saved = readTyped(form);
    const keep = (): void => writeDraft(name, JSON.stringify([version, readTyped(form)]));

    const [keptFor, draft] = JSON.parse(readDraft(name) ?? "[]") as [string?, Typed?];
    if (draft && keptFor === version && JSON.stringify(draft) !== JSON.stringify(saved)) {
      restoreTyped(form, draft);
      setDiscard(() => () => {
        restoreTyped(form, saved);
        form.dispatchEvent(new Event("input"));
        setDiscard(null);
      });
    } else dropDraft(name);

    form.addEventListener("input", keep);
    return () => {
      form.removeEventListener("input", keep);
      setDiscard(null);
    };
  }, [inside, name, version]);

  return discard;
}
