import { useEffect, useRef, useState } from "react";
import { dropDraft, readDraft, writeDraft } from "~/components/form/drafts";
import { usePickedFiles } from "~/components/form/use-picked-files";
import { useActor } from "~/shell/root-data";
import type { MessageView } from "../../message-views.server";

export interface Written {
  value: string;
  internal: boolean;
  quote: MessageView["quoted"];
}

export const blank: Written = { value: "", internal: false, quote: null };

/** A picked file cannot be stored, so it waits here for as long as the tab is open. */
const pickedFiles = new Map<string, File | undefined>();

/** What is being written in one chat. It is kept on this device under that chat's name, and goes to no other. */
export function useDraft(chatId: string, initial: Written) {
  const name = `chat:${useActor().userId}:${chatId}`;
  const field = useRef<HTMLTextAreaElement>(null);
  const picked = usePickedFiles({ multiple: false });
  const [written, setWritten] = useState(initial);
  const [isRestored, setIsRestored] = useState(false);
  const { add } = picked;
  const [file] = picked.files;

  useEffect(() => {
    if (isRestored) return;
    // On a slow connection a person starts before the script arrives.
    const value = field.current?.value;
    const internal = Boolean(field.current?.form && new FormData(field.current.form).get("internal"));
    const kept = JSON.parse(readDraft(name) ?? "null") as Written | null;
    setWritten((current) =>
      value || current.quote || !kept ? { ...current, value: value ?? "", internal } : kept,
    );
    const keptFile = pickedFiles.get(name);
    if (keptFile) add([keptFile]);
    setIsRestored(true);
  }, [name, isRestored, add]);

  useEffect(() => {
    if (!isRestored) return;
    pickedFiles.set(name, file);
    if (written.value || written.quote || file) writeDraft(name, JSON.stringify(written));
    else dropDraft(name);
  }, [name, isRestored, written, file]);

  const change = (changes: Partial<Written>): void => setWritten((current) => ({ ...current, ...changes }));

  /** Puts text in place of a stretch of what is written, or at the caret. */
  function insert(
    text: string,
    from = field.current?.selectionStart,
    to = field.current?.selectionEnd,
  ): void {
    if (!field.current) return;
    field.current.setRangeText(text, from ?? 0, to ?? 0, "end");
    field.current.focus();
    change({ value: field.current.value });
  }

  function clear(): void {
    setWritten(blank);
    picked.clear();
  }

  return { ...written, file, field, picked, change, insert, clear };
}

export type Draft = ReturnType<typeof useDraft>;
