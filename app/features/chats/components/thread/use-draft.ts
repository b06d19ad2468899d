import { useEffect, useRef, useState } from "react";
import { dropDraft, readDraft, writeDraft } from "~/components/form/drafts";
import { usePickedFiles } from "~/components/form/use-picked-files";
import { useActor } from "~/shell/root-data";
import type { MessageView } from "../../message-views.server";

interface Written {
  value: string;
  internal: boolean;
  quote: MessageView["quoted"];
}

export const blank: Written = { value: "", internal: false, quote: null };

/** A picked file cannot be stored, so it waits here for as long as the tab is open. */
const pickedFiles = new Map<string, File[]>();

const useDraftName = (chatId: string): string => `chat:${useActor().userId}:${chatId}`;

/** Whether something was left half written in a chat that is not the open one. */
export function useHasDraft(chatId: string, isOpen: boolean): boolean {
  const name = useDraftName(chatId);
  const [hasDraft, setHasDraft] = useState(false);
  useEffect(() => setHasDraft(!isOpen && readDraft(name) !== null), [name, isOpen]);
  return hasDraft;
}

/** What is being written in one chat. It is kept on this device under that chat's name, and goes to no other. */
export function useDraft(chatId: string, initial: Written) {
  const name = useDraftName(chatId);
  const field = useRef<HTMLTextAreaElement>(null);
  const picked = usePickedFiles({ multiple: true });
  const [written, setWritten] = useState(initial);
  const [isRestored, setIsRestored] = useState(false);
  const { add } = picked;
  const { files } = picked;

  useEffect(() => {
    if (isRestored) return;
    // On a slow connection a person starts before the script arrives.
    const value = field.current?.value;
    const internal = Boolean(field.current?.form && new FormData(field.current.form).get("internal"));
    const kept = JSON.parse(readDraft(name) ?? "null") as Written | null;
    setWritten((current) =>
      value || current.quote || !kept ? { ...current, value: value ?? "", internal } : kept,
    );
    const keptFiles = pickedFiles.get(name);
    if (keptFiles?.length) add(keptFiles);
    setIsRestored(true);
  }, [name, isRestored, add]);

  useEffect(() => {
    if (!isRestored) return;
    pickedFiles.set(name, files);
    if (written.value || written.quote || files.length > 0) writeDraft(name, JSON.stringify(written));
    else dropDraft(name);
  }, [name, isRestored, written, files]);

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

  return { ...written, files, isRestored, field, picked, change, insert, clear };
}

export type Draft = ReturnType<typeof useDraft>;
