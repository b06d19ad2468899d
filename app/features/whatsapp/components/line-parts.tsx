/** What an open WhatsApp chat has that others do not. */
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { ActionButton, Actions } from "~/components/form/actions";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { Form } from "~/components/form/form";
import { Instant } from "~/components/time";
import { Alert } from "~/components/ui/alert";
import { Button } from "~/components/ui/button";
import type { Option } from "~/components/ui/input";
import type { MessageView } from "~/features/chats/message-views.server";
import { CardPart } from "~/features/inbox/components/contact-card";
import { useCan } from "~/shell/root-data";
import type { getLine } from "../line.server";

type Line = NonNullable<ResultOf<typeof getLine>>;

export function RetryButton({ message: { id, status } }: { message: MessageView }) {
  const { t } = useTranslation(["whatsapp", "chats"]);
  if (!useCan()("chats:send") || (status !== "failed" && status !== "unknown")) return null;
  return (
    <Actions about={{ messageId: id }}>
      <ActionButton intent="retry">{t(status === "failed" ? "chats:retry" : "resend")}</ActionButton>
    </Actions>
  );
}

function OwnerButtons({ people, place }: { people: Option[]; place: string }) {
  if (!useCan()("chats:send")) return null;
  return (
    <Form intent="chooseOwner" about={{ place }} failsAsToast className="flex flex-wrap gap-1.5">
      {people.map(({ id, name }) => (
        <Button key={id} name="contactId" value={id} variant="outline" size="sm" className="text-foreground">
          {name}
        </Button>
      ))}
    </Form>
  );
}

export function OwnerQuestion({ line, contact }: { line: Line; contact: Option }) {
  const { t } = useTranslation("whatsapp");
  if (!line.awaitsOwner) return null;
  return (
    <div className="shrink-0 p-3 pb-0">
      <Alert tone="info">
        <p className="mb-2">{t("line.whose")}</p>
        <OwnerButtons people={[contact, ...line.sharedWith]} place="thread" />
      </Alert>
    </div>
  );
}

export function LineCard({ line }: { line: Line }) {
  const { t } = useTranslation("whatsapp");
  const can = useCan();
  const { phone, username, isOwn, getsNotices, optedOutAt, sharedWith } = line;

  return (
    <>
      <CardPart title="WhatsApp">
        <p className="tabular-nums">
          {[phone, username && `@${username}`].filter(Boolean).join(" · ") || t("line.hidden")}
        </p>
        <p className="text-xs text-muted-foreground">{t(isOwn ? "line.isOwn" : "line.isNotOwn")}</p>
        {can(["chats:send", "customers:invite"]) && (
          <DialogButton dialog="confirmNumber" size="sm">
            {t(isOwn ? "line.disown" : "line.confirm")}
          </DialogButton>
        )}
        {optedOutAt ? (
          <p className="mt-1 text-xs text-warning">
            {t("line.optedOut")} <Instant at={optedOutAt} />
          </p>
        ) : (
          <p className="mt-1 text-xs text-muted-foreground">
            {t(getsNotices ? "line.noticesOn" : "line.noticesOff")}
          </p>
        )}
        {!optedOutAt && can("chats:send") && (
          <Actions about={{ getsNotices: String(!getsNotices) }}>
            <ActionButton intent="chooseNotices">
              {t(getsNotices ? "line.stopNotices" : "line.startNotices")}
            </ActionButton>
          </Actions>
        )}
      </CardPart>
      {sharedWith.length > 0 && can("chats:send") && (
        <CardPart title={t("line.moveTo")}>
          <OwnerButtons people={sharedWith} place="card" />
        </CardPart>
      )}
    </>
  );
}

export function ConfirmNumberDialog({ line: { isOwn }, name }: { line: Line; name: string }) {
  const { t } = useTranslation("whatsapp");
  return (
    <FormDialog
      name="confirmNumber"
      intent="confirmNumber"
      about={{ isOwn: String(!isOwn) }}
      title={t(isOwn ? "line.disown" : "line.confirm")}
      description={t(isOwn ? "line.disownLead" : "line.confirmLead", { name })}
      submit={t(isOwn ? "line.disown" : "line.confirm")}
      isDestructive={isOwn}
    />
  );
}
