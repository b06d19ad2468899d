import { Paperclip, SendHorizontal } from "lucide-react";
import { useState, type KeyboardEvent } from "react";
import { useTranslation } from "react-i18next";
import { useField } from "~/components/form/field";
import { CheckboxField } from "~/components/form/fields";
import { FileButton } from "~/components/form/file-button";
import { Form, useFormState } from "~/components/form/form";
import { PickedFiles } from "~/components/form/picked-files";
import { usePickedFiles } from "~/components/form/use-picked-files";
import { Button } from "~/components/ui/button";
import { Textarea } from "~/components/ui/input";
import { useCan } from "~/shell/root-data";

// crypto.randomUUID is missing over plain http, and a key only has to differ among one person's messages.
const newClientKey = (): string => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`;

export const composerBox = "grid grid-cols-1 gap-2 border-t p-3 has-checked:bg-warning-soft";

export function Composer({ chatId, onSent }: { chatId: string; onSent: () => void }) {
  const draft = useDraft(onSent);
  if (!useCan()("chats:send")) return null;
  return (
    <Form intent="send" about={{ chatId }} hasFiles onDone={draft.clearSent} className={composerBox}>
      <DraftFields draft={draft} />
    </Form>
  );
}

export function useDraft(onSent: () => void) {
  const picked = usePickedFiles({ multiple: false });
  // The same draft keeps its key, so that sending it again over a weak connection makes one message.
  const [clientKey, setClientKey] = useState(newClientKey);
  const renewKey = (): void => setClientKey(newClientKey());

  function clearSent(form: HTMLFormElement, sent: FormData): void {
    const draft = form.elements.namedItem("value") as HTMLTextAreaElement;
    // Whatever was typed while it was on its way stays.
    draft.value = draft.value.replace(sent.get("value") as string, "").trimStart();
    for (const box of form.querySelectorAll<HTMLInputElement>("[name=internal]")) box.checked = false;
    picked.clear();
    renewKey();
    onSent();
  }

  return { picked, clientKey, renewKey, clearSent };
}

interface FieldsProps {
  draft: ReturnType<typeof useDraft>;
  /** For a form other than `Form`, which tells its fields by itself. */
  isSending?: boolean;
}

export function DraftFields({ draft: { picked, clientKey, renewKey }, isSending = false }: FieldsProps) {
  const { t } = useTranslation("chats");
  const can = useCan();
  const isPending = useFormState().isPending || isSending;
  return (
    <div onChange={renewKey} className="grid grid-cols-1 gap-2">
      <input type="hidden" name="clientKey" value={clientKey} suppressHydrationWarning />
      <PickedFiles picked={picked} />
      <div className="flex items-start gap-1.5 noscript:flex-wrap">
        <FileButton
          ref={picked.input}
          name="file"
          variant="ghost"
          size="icon"
          aria-label={t("attach")}
          onChange={(event) => picked.addFrom(event.currentTarget)}
        >
          <Paperclip />
        </FileButton>
        <DraftText isPending={isPending} />
      </div>
      {can("staff") && <CheckboxField name="internal" label={t("asInternalNote")} />}
    </div>
  );
}

function DraftText({ isPending }: { isPending: boolean }) {
  const { t } = useTranslation("chats");
  const { typed, control, note } = useField({ name: "value" });
  return (
    <>
      <div className="grid min-w-0 grow basis-0 grid-cols-1 gap-1">
        <Textarea
          rows={1}
          aria-label={t("write")}
          placeholder={t("write")}
          defaultValue={typed?.[0]}
          onKeyDown={isPending ? undefined : sendOnEnter}
          className="field-sizing-content max-h-40 resize-none content-center"
          {...control}
        />
        {note}
      </div>
      <Button size="icon" aria-label={t("send")} aria-disabled={isPending || undefined}>
        <SendHorizontal />
      </Button>
    </>
  );
}

/** With a keyboard, Enter sends and Shift+Enter breaks the line. On a phone Enter only breaks the line. */
function sendOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  const isPlainEnter = event.key === "Enter" && !event.shiftKey && !event.nativeEvent.isComposing;
  if (!isPlainEnter || matchMedia("(pointer: coarse)").matches) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}
