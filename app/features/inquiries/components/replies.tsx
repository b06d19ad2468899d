import { useRef } from "react";
import { useTranslation } from "react-i18next";
import { TextareaField } from "~/components/form/fields";
import { Form, SubmitButton } from "~/components/form/form";
import { useDraft } from "~/components/form/use-draft";
import { Section } from "~/components/section";
import { Instant } from "~/components/time";
import { Alert } from "~/components/ui/alert";
import { Badge } from "~/components/ui/badge";
import { useActor, useCan } from "~/shell/root-data";
import type { Inquiry } from "./inquiry-header";

export function Replies({
  inquiry: { id: inquiryId, email, status, replies, canMail },
}: {
  inquiry: Inquiry;
}) {
  const { t } = useTranslation("inquiries");
  const canReply = useCan()("inquiries:update") && status !== "spam";
  if (!canReply && replies.length === 0) return null;

  return (
    <Section title={t("replies.title")} lead={email ? undefined : t("errors.noEmail")}>
      {replies.map(({ id, author, createdAt, delivery, body }) => (
        <article key={id} className="grid grid-cols-1 gap-1.5">
          <p className="flex flex-wrap items-center gap-x-2">
            <span className="font-medium">{author}</span>
            <Instant at={createdAt} className="text-xs text-muted-foreground" />
            {(delivery === "failed" || delivery === "unsent") && (
              <Badge tone="warning">{t("replies.unsent")}</Badge>
            )}
          </p>
          <p className="rounded-lg bg-muted px-3 py-2 whitespace-pre-wrap">{body}</p>
        </article>
      ))}
      {canReply && email && (
        <Form key={replies.length} intent="reply">
          {!canMail && <Alert tone="warning">{t("replies.noMailServer")}</Alert>}
          <ReplyField inquiryId={inquiryId} email={email} sentCount={replies.length} />
          <SubmitButton variant="outline" className="justify-self-end">
            {t("replies.send")}
          </SubmitButton>
        </Form>
      )}
    </Section>
  );
}

/** What is typed waits on this device, since making a lead leaves the page. */
function ReplyField({
  inquiryId,
  email,
  sentCount,
}: {
  inquiryId: string;
  email: string;
  sentCount: number;
}) {
  const { t } = useTranslation("inquiries");
  const element = useRef<HTMLDivElement>(null);
  useDraft(element, [useActor().userId, inquiryId].join(), String(sentCount));
  return (
    <div ref={element}>
      <TextareaField name="body" rows={5} label={t("replies.label")} hint={t("replies.hint", { email })} />
    </div>
  );
}
