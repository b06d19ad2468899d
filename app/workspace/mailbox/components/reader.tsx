import { Link, useSearchParams } from "@remix-run/react";
import {
  ArrowLeft,
  CircleAlert,
  Forward,
  Mail,
  Pencil,
  Reply,
  ReplyAll,
  Star,
  Tags,
  UserRound,
} from "lucide-react";
import { useTranslation } from "react-i18next";
import { FileLink } from "~/components/file-link";
import { ActionButton, Actions } from "~/components/form/actions";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { Form } from "~/components/form/form";
import { Instant } from "~/components/time";
import { Alert } from "~/components/ui/alert";
import { Avatar } from "~/components/ui/avatar";
import { ButtonLink } from "~/components/ui/button";
import { useSearchLink } from "~/components/use-search-link";
import { addressOf, splitAtLinks } from "~/platform/whatsapp/formatting";
import { useCan } from "~/shell/root-data";
import { LabelsField } from "../../labels/components/label-parts";
import type { Mailbox, OpenMail } from "../screen.server";
import { mailboxPath } from "../vocabulary";
import { MailBadges, MarkButton, MoveButtons } from "./mail-parts";

interface Props {
  mail: OpenMail;
  labels: Mailbox["labels"];
}

export function Reader({ mail, labels }: Props) {
  const { t } = useTranslation("mailbox");
  const recipients = { to: mail.to, cc: mail.cc.join(", "), bcc: mail.bcc.join(", ") };

  return (
    <article aria-label={mail.subject || t("noSubject")}>
      <Toolbar mail={mail} labels={labels} />
      <div className="grid grid-cols-1 gap-4 p-4">
        <div className="grid grid-cols-1 gap-1.5">
          <h2 className="text-lg leading-snug font-semibold wrap-anywhere">
            {mail.subject || t("noSubject")}
          </h2>
          <MailBadges mail={mail} labels={labels} />
        </div>
        <div className="flex gap-3">
          <Avatar name={mail.sender} src={mail.from.avatar} />
          <div className="min-w-0 grow text-xs wrap-anywhere text-muted-foreground">
            <p className="text-sm font-medium text-foreground">{mail.from.contact || t("nobody")}</p>
            {(["to", "cc", "bcc"] as const).map(
              (field) =>
                recipients[field] && <p key={field}>{`${t(`compose.${field}`)}: ${recipients[field]}`}</p>,
            )}
            <Instant at={mail.date} />
          </div>
        </div>
        <Contacts mail={mail} />
        {mail.problem && <Alert tone={mail.status === "failed" ? "danger" : "warning"}>{mail.problem}</Alert>}
        {(mail.status === "failed" || mail.status === "unknown") && (
          <Actions about={{ id: mail.id }}>
            <ActionButton intent="sendAgain">{t("sendAgain")}</ActionButton>
          </Actions>
        )}
        <Body mail={mail} />
        {mail.attachments.length > 0 && (
          <section aria-label={t("attachments")} className="border-t pt-3">
            {mail.attachments.map(({ name, size, downloadUrl, preview }) => (
              <FileLink key={downloadUrl} file={{ name, size, url: preview ?? downloadUrl }} />
            ))}
          </section>
        )}
        <Answers mail={mail} />
      </div>
    </article>
  );
}

function Toolbar({ mail, labels }: Props) {
  const { t } = useTranslation(["mailbox", "workspace", "common"]);
  const { id, starred, important } = mail;
  const list = useSearchLink()({ mailId: null, images: null, dialog: null });
  const back = <input type="hidden" name="back" value={list} />;
  const named = (label: string) =>
    ({ variant: "ghost", size: "icon", "aria-label": label, title: label }) as const;

  return (
    <div className="flex min-h-11 flex-wrap items-center border-b px-1.5">
      <ButtonLink to={list} className="mr-auto" {...named(t("backToList"))}>
        <ArrowLeft />
      </ButtonLink>
      <Form intent="markMails" about={{ ids: id }} failsAsToast className="flex">
        <MarkButton
          name="starred"
          value={!starred}
          label={t(starred ? "unstar" : "star")}
          icon={Star}
          isOn={starred}
        />
        <MarkButton
          name="important"
          value={!important}
          label={t(important ? "markOrdinary" : "markImportant")}
          icon={CircleAlert}
          isOn={important}
        />
      </Form>
      <DialogButton dialog={labels.length > 0 ? "labelMail" : "labels"} {...named(t("label"))}>
        <Tags />
      </DialogButton>
      <Form intent="markMails" about={{ ids: id, closes: "true" }} failsAsToast className="flex">
        {back}
        <MarkButton name="unread" value label={t("markUnread")} icon={Mail} />
        <MoveButtons from={mail.folder} />
      </Form>
      {mail.folder === "trash" && (
        <DialogButton dialog="deleteMail" variant="ghost" size="sm" className="text-destructive">
          {t("deleteForGood")}
        </DialogButton>
      )}
      <FormDialog name="labelMail" intent="labelMail" about={{ id }} title={t("label")}>
        <LabelsField name="labels" labels={labels} initial={mail.labels} />
      </FormDialog>
      <FormDialog
        name="deleteMail"
        intent="deleteMail"
        about={{ id }}
        title={t("deleteForGood")}
        description={t("deleteHelp")}
        submit={t("common:delete")}
        isDestructive
      >
        {back}
      </FormDialog>
    </div>
  );
}

function Contacts({ mail }: { mail: OpenMail }) {
  const { t } = useTranslation("mailbox");
  const mayFile = useCan()("customers:update") && !mail.isDraft && (mail.status ?? "sent") === "sent";
  return mail.contacts.map(({ id, name, filedMailId }) => (
    <div
      key={id}
      className="flex min-h-11 flex-wrap items-center justify-between gap-x-3 gap-y-1 rounded-lg border px-3 py-1.5"
    >
      <Link to={`/admin/customers/${id}`} className="flex min-h-6 items-center gap-2 link">
        <UserRound />
        {t("fileOf", { name })}
      </Link>
      {filedMailId ? (
        <Link to={`/admin/customers/${id}/filed-mail/${filedMailId}`} className="py-1 text-xs link">
          {t("isFiled")}
        </Link>
      ) : (
        mayFile && (
          <Actions about={{ id: mail.id, contactId: id }}>
            <ActionButton intent="addToTimeline">{t("addToTimeline")}</ActionButton>
          </Actions>
        )
      )}
    </div>
  ));
}

function Body({ mail }: { mail: OpenMail }) {
  const { t } = useTranslation("mailbox");
  // It names the mail, so that a yes never passes to the next one.
  const showsImages = useSearchParams()[0].get("images") === mail.id;
  const linkTo = useSearchLink();
  if (!mail.hasHtml) return <PlainText text={mail.content} />;

  const source = `${mailboxPath}/body/${mail.id}?images=${showsImages}`;
  return (
    <>
      {mail.hasRemoteImages && !showsImages && (
        <Alert tone="info">
          {t("imagesOff")}{" "}
          <Link to={linkTo({ images: mail.id })} replace preventScrollReset className="font-medium underline">
            {t("showImages")}
          </Link>
        </Alert>
      )}
      <iframe
        key={source}
        src={source}
        title={t("compose.text")}
        sandbox="allow-popups allow-popups-to-escape-sandbox"
        className="h-[55dvh] w-full resize-y rounded-lg border bg-white"
      />
    </>
  );
}

function PlainText({ text }: { text: string }) {
  return (
    <p className="wrap-anywhere whitespace-pre-wrap">
      {splitAtLinks(text).map((piece, place) =>
        place % 2 ? (
          <a key={place} href={addressOf(piece)} target="_blank" rel="noreferrer" className="link underline">
            {piece}
          </a>
        ) : (
          piece
        ),
      )}
    </p>
  );
}

function Answers({ mail }: { mail: OpenMail }) {
  const { t } = useTranslation("mailbox");
  const ways = [
    { as: "draft", icon: <Pencil />, isOffered: mail.isDraft },
    { as: "reply", icon: <Reply />, isOffered: !mail.isDraft },
    { as: "replyAll", icon: <ReplyAll />, isOffered: !mail.isDraft && mail.hasOthers },
    { as: "forward", icon: <Forward />, isOffered: !mail.isDraft },
  ] as const;
  return (
    <div className="flex flex-wrap gap-2">
      {ways.map(
        ({ as, icon, isOffered }) =>
          isOffered && (
            <ButtonLink key={as} to={`${mailboxPath}/compose?as=${as}&mailId=${mail.id}`} variant="outline">
              {icon}
              {t(`answers.${as}`)}
            </ButtonLink>
          ),
      )}
    </div>
  );
}
