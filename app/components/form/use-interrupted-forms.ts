import { useEffect } from "react";
import { dropDraft, readDraft, writeDraft } from "./drafts";
import { readTyped, restoreTyped, type Typed } from "./typed";

const idOf = (form: HTMLFormElement): string | undefined =>
  form.querySelector<HTMLInputElement>("[name=form]")?.value;

/** For a frame, which the lock screen replaces: what was being typed in it is there again after unlocking. */
export function useInterruptedForms(userId: string): void {
  useEffect(() => {
    const nameHere = (): string => [userId, location.pathname + location.search].join();
    const interrupted = new Map(JSON.parse(readDraft(nameHere()) ?? "[]") as [string, Typed][]);
    dropDraft(nameHere());
    for (const form of document.forms) {
      const typed = interrupted.get(idOf(form) ?? "");
      if (typed) restoreTyped(form, typed);
    }

    let name = nameHere();
    const unsent = new Set([...document.forms].filter((form) => interrupted.has(idOf(form) ?? "")));
    function keep(): void {
      const forms = [...unsent].map((form) => [idOf(form), readTyped(form)]);
      if (forms.length > 0) writeDraft(name, JSON.stringify(forms));
    }
    function follow({ type, target }: Event): void {
      const form = (target as Element).closest("form");
      if (!form) return;
      if (type === "submit" && form.action.includes("/unlock-session")) return keep();
      if (name !== nameHere()) unsent.clear();
      name = nameHere();
      if (type === "input" && idOf(form)) unsent.add(form);
    }

    const watching = new AbortController();
    for (const type of ["input", "submit"])
      document.addEventListener(type, follow, { signal: watching.signal });
    return () => {
      watching.abort();
      if (location.pathname === "/unlock-session") keep();
    };
  }, [userId]);
}
