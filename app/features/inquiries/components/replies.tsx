import { useTranslation } from "react-i18next";
import { TextareaField } from "~/components/form/fields";
import { Form, SubmitButton } from "~/components/form/form";
import { Section } from "~/components/section";
import { Instant } from "~/components/time";
import { Alert } from "~/components/ui/alert";
import { Badge } from "~/components/ui/badge";
import { useCan } from "~/shell/root-data";
import type { Inquiry } from "./inquiry-header";

export function Replies({ inquiry: { email, status, replies, canMail } }: { inquiry: Inquiry }) {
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
          <TextareaField
            name="body"
            rows={5}
            label={t("replies.label")}
            hint={t("replies.hint", { email })}
          />
          <SubmitButton variant="outline" className="justify-self-end">
            {t("replies.send")}
          </SubmitButton>
        </Form>
      )}
    </Section>
  );
}
