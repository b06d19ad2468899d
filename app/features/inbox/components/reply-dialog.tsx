import type { MouseEvent } from "react";
import { useTranslation } from "react-i18next";
import { FormDialog } from "~/components/form/dialog";
import { TextareaField, TextField } from "~/components/form/fields";
import { Button } from "~/components/ui/button";
import type { SavedReply } from "~/features/chats/components/thread/extras";
import { variableNames } from "../variables";

function insertVariable({ currentTarget: { form, value } }: MouseEvent<HTMLButtonElement>): void {
  const text = form?.elements.namedItem("body") as HTMLTextAreaElement;
  text.setRangeText(value, text.selectionStart, text.selectionEnd, "end");
  text.focus();
}

export function ReplyDialog({ reply }: { reply?: SavedReply }) {
  const { t } = useTranslation("inbox");
  return (
    <FormDialog
      name={`reply.${reply?.id ?? "new"}`}
      intent="save"
      about={reply && { replyId: reply.id }}
      title={t(reply ? "replies.edit" : "replies.new")}
    >
      <TextField
        name="name"
        label={t("replies.name")}
        hint={t("replies.nameHint")}
        initial={reply?.name}
        required
      />
      <TextareaField name="body" label={t("replies.body")} rows={5} initial={reply?.body} required />
      <div role="group" aria-label={t("replies.variables")} className="flex flex-wrap gap-1.5">
        {variableNames.map((name) => (
          <Button
            key={name}
            type="button"
            value={`{{${name}}}`}
            variant="outline"
            size="sm"
            onClick={insertVariable}
            className="noscript:hidden"
          >
            {t(`variables.${name}`)}
          </Button>
        ))}
        {variableNames.map((name) => (
          <p key={name} className="hidden basis-full text-xs noscript:block">
            <code>{`{{${name}}}`}</code> {t(`variables.${name}`)}
          </p>
        ))}
      </div>
    </FormDialog>
  );
}
