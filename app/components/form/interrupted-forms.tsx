import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { Toast } from "~/components/ui/toast";
import { dropDraft, readDraft, writeDraft } from "./drafts";
import { readTyped, restoreTyped, type Typed } from "./typed";

const gates = ["/unlock-session", "/sign-in"];

const idOf = (form: HTMLFormElement): string | undefined =>
  form.querySelector<HTMLInputElement>("[name=form]")?.value;

/** For a frame, which the lock or an ended sign-in replaces: what was being typed in it is there again afterwards. */
export function InterruptedForms({ userId }: { userId: string }) {
  const { t } = useTranslation();
  const [hasRestored, setHasRestored] = useState(false);

  useEffect(() => {
    const nameHere = (): string => [userId, location.pathname + location.search].join();
    const interrupted = new Map(JSON.parse(readDraft(nameHere()) ?? "[]") as [string, Typed][]);
    dropDraft(nameHere());
    const unsent = new Set<HTMLFormElement>();
    for (const form of document.forms) {
      const typed = interrupted.get(idOf(form) ?? "");
      if (!typed || JSON.stringify(typed) === JSON.stringify(readTyped(form))) continue;
      restoreTyped(form, typed);
      unsent.add(form);
      setHasRestored(true);
    }

    let name = nameHere();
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
      if (gates.includes(location.pathname)) keep();
    };
  }, [userId]);

  return (
    <div role="status" className="contents">
      {hasRestored && <Toast>{t("typedIsBack")}</Toast>}
    </div>
  );
}
