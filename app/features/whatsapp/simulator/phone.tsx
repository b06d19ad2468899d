import { Link } from "@remix-run/react";
import { Check, CheckCheck, Paperclip, SendHorizontal } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { CheckboxField, TextareaField } from "~/components/form/fields";
import { FileField } from "~/components/form/file-field";
import { Form, SubmitButton } from "~/components/form/form";
import { Instant } from "~/components/time";
import { Button } from "~/components/ui/button";
import { Card, CardHeader } from "~/components/ui/card";
import { cn } from "~/components/ui/cn";
import { usePolling } from "~/components/use-polling";
import { MessageText } from "~/features/chats/components/thread/message-content";
import { useRootData } from "~/shell/root-data";
import type { PhoneMessage } from "./memory.server";
import type { getPhone } from "./phone.server";

const pollMilliseconds = 2000;

export function Phone({ messages }: ResultOf<typeof getPhone>) {
  const { t } = useTranslation(["whatsapp", "chats"]);
  const { companyName } = useRootData().firm;
  // It asks again and again, since the chat behind it may be one that this user is told nothing of.
  usePolling(true, pollMilliseconds);

  return (
    <Card aria-label={t("simulator.phone")} className="overflow-hidden">
      <CardHeader title={companyName} />
      <div
        role="log"
        tabIndex={0}
        aria-label={t("chats:messages")}
        className="flex h-72 flex-col-reverse overflow-y-auto -outline-offset-2"
      >
        <div className="grid grid-cols-1 gap-2 p-3">
          {messages.map((message) => (
            <Bubble key={message.id} {...message} />
          ))}
        </div>
      </div>
      <Form
        key={messages.findLast(({ isFromFirm }) => !isFromFirm)?.id}
        intent="write"
        hasFiles
        className="grid grid-cols-1 gap-3 border-t p-3"
      >
        <TextareaField name="value" label={t("simulator.text")} rows={2} />
        <FileField name="file" label={t("simulator.file")} accept="*/*" />
        <div>
          <CheckboxField name="isFromAd" label={t("simulator.isFromAd")} />
          <CheckboxField name="isOld" label={t("simulator.isOld")} />
        </div>
        <SubmitButton>
          <SendHorizontal />
          {t("chats:send")}
        </SubmitButton>
        <div className="flex flex-wrap gap-1.5 *:grow">
          {(["voice", "place", "card"] as const).map((extra) => (
            <Button key={extra} name="extra" value={extra} variant="outline" size="sm">
              {t(`simulator.${extra}`)}
            </Button>
          ))}
          {messages.some(({ isFromFirm }) => isFromFirm) && (
            <Button name="extra" value="reaction" variant="outline" size="sm">
              {t("simulator.react")}
            </Button>
          )}
        </div>
      </Form>
    </Card>
  );
}

/** The way to the other end of the conversation. */
export function FirmSide({ chatId, isAnothers, willFail }: ResultOf<typeof getPhone>) {
  const { t } = useTranslation("whatsapp");
  if (isAnothers) return <p className="text-muted-foreground">{t("simulator.isAnothers")}</p>;
  if (!chatId) return null;
  return (
    <Form intent="failNext" className="grid grid-cols-1 gap-3 border-t pt-4">
      <Link to={`/admin/chat/${chatId}`} target="_blank" className="link">
        {t("simulator.openChat")}
      </Link>
      {willFail ? (
        <p role="status" className="text-warning">
          {t("simulator.willFail")}
        </p>
      ) : (
        <SubmitButton variant="outline">{t("simulator.failNext")}</SubmitButton>
      )}
    </Form>
  );
}

function Bubble({ id, isFromFirm, text, fileName, replies, isRead, at }: PhoneMessage) {
  const { t } = useTranslation("chats");
  const Ticks = isRead ? CheckCheck : Check;
  return (
    <div
      className={cn(
        "grid max-w-[85%] grid-cols-1 gap-1 rounded-2xl px-3 py-2",
        isFromFirm ? "justify-self-start bg-muted" : "justify-self-end bg-success-soft",
      )}
    >
      {fileName && (
        <p className="flex items-center gap-1.5">
          <Paperclip />
          <span className="truncate">{fileName}</span>
        </p>
      )}
      <MessageText text={text} />
      {replies.length > 0 && (
        <Form intent="write" about={{ answers: id }} failsAsToast className="grid grid-cols-1 gap-1">
          {replies.map((reply) => (
            <Button key={reply} name="reply" value={reply} variant="outline" size="sm">
              {reply}
            </Button>
          ))}
        </Form>
      )}
      <p className="flex items-center justify-end gap-1.5 text-[0.6875rem] text-muted-foreground">
        <Instant at={at} />
        {!isFromFirm && (
          <Ticks role="img" aria-label={t(isRead ? "statuses.read" : "statuses.sent")} className="size-3.5" />
        )}
      </p>
    </div>
  );
}
