import { Link, useSearchParams } from "@remix-run/react";
import {
  ChevronLeft,
  ChevronRight,
  CircleAlert,
  Inbox,
  Mail,
  MailOpen,
  Paperclip,
  SearchX,
  Star,
} from "lucide-react";
import { useTranslation } from "react-i18next";
import { useCount } from "~/components/amount";
import { EmptyState } from "~/components/empty-state";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { Form } from "~/components/form/form";
import { ClearFilters } from "~/components/list/filters";
import { DayOf, Instant } from "~/components/time";
import { Button, ButtonLink } from "~/components/ui/button";
import { useSearchLink } from "~/components/use-search-link";
import type { Mailbox } from "../screen.server";
import { mailboxPath } from "../vocabulary";
import { MailBadges, MarkButton, MoveButtons } from "./mail-parts";
import { useFolder } from "./places";

export function MailList({ mailbox }: { mailbox: Mailbox }) {
  const { t } = useTranslation(["mailbox", "common"]);
  const folder = useFolder();
  const { lines, labels, pagination } = mailbox;
  if (lines.length === 0) return <NoMail isUnconnected={folder === "inbox" && !mailbox.account} />;

  return (
    <>
      <Form intent="markMails" failsAsToast className="group @container">
        <div className="flex min-h-11 flex-wrap items-center border-b px-1.5">
          <p className="px-2.5 text-xs text-muted-foreground group-has-checked:hidden">{t("tickHelp")}</p>
          <div className="hidden group-has-checked:flex">
            <MarkButton name="unread" value={false} label={t("markRead")} icon={MailOpen} />
            <MarkButton name="unread" value label={t("markUnread")} icon={Mail} />
            <MarkButton name="starred" value label={t("star")} icon={Star} />
            <MoveButtons from={folder} />
          </div>
          {(folder === "trash" || folder === "spam") && (
            <DialogButton dialog="empty" variant="ghost" size="sm" className="ml-auto">
              {t("empty")}
            </DialogButton>
          )}
        </div>
        <ul className="divide-y">
          {lines.map((line) => (
            <Line key={line.id} line={line} labels={labels} isOpen={line.id === mailbox.mail?.id} />
          ))}
        </ul>
      </Form>
      <Turns {...pagination} />
      <FormDialog
        name="empty"
        intent="emptyFolder"
        title={t("emptyTitle", { count: pagination.totalResults })}
        description={t("deleteHelp")}
        submit={t("common:delete")}
        isDestructive
      />
    </>
  );
}

function NoMail({ isUnconnected }: { isUnconnected: boolean }) {
  const { t } = useTranslation(["mailbox", "common"]);
  if (useSearchParams()[0].get("q"))
    return (
      <EmptyState icon={SearchX} title={t("common:noResults")}>
        <ClearFilters />
      </EmptyState>
    );
  if (!isUnconnected) return <EmptyState icon={Inbox} title={t("noMail")} />;
  return (
    <EmptyState icon={Inbox} title={t("noMail")} help={t("noMailHelp")}>
      <ButtonLink to={`${mailboxPath}/settings`} variant="outline">
        {t("account.connectYours")}
      </ButtonLink>
    </EmptyState>
  );
}

interface LineProps {
  line: Mailbox["lines"][number];
  labels: Mailbox["labels"];
  isOpen: boolean;
}

function Line({ line, labels, isOpen }: LineProps) {
  const { t } = useTranslation("mailbox");
  const subject = line.subject || t("noSubject");
  const people = line.people || t("nobody");
  const icon = "size-3.5 shrink-0";

  return (
    <li className={`relative flex pr-3 ${isOpen ? "bg-primary-soft" : "hover:bg-muted"}`}>
      <label className="relative z-10 flex w-11 shrink-0 flex-col items-center gap-2 pt-2.5">
        {/* Its key unticks it once an action has changed the mail. */}
        <input
          key={`${line.unread}${line.starred}`}
          type="checkbox"
          name="ids"
          value={line.id}
          aria-label={t("tick", { subject })}
          className="size-4 accent-primary"
        />
        {line.unread && (
          <span role="img" aria-label={t("isUnread")} className="size-2 rounded-full bg-primary" />
        )}
      </label>
      <div className="grid min-w-0 grow grid-cols-1 gap-0.5 py-2">
        <div className="flex items-center gap-1.5">
          <span className={`grow truncate ${line.unread ? "font-semibold" : ""}`}>
            {line.isOwn ? t("toPeople", { people }) : people}
          </span>
          {line.important && (
            <CircleAlert role="img" aria-label={t("isImportant")} className={`${icon} text-destructive`} />
          )}
          {line.starred && (
            <Star role="img" aria-label={t("isStarred")} className={`${icon} fill-current text-away`} />
          )}
          {line.hasAttachments && (
            <Paperclip role="img" aria-label={t("attachments")} className={`${icon} text-muted-foreground`} />
          )}
          <span className="text-xs text-muted-foreground @lg:hidden">
            <DayOf at={line.date} />
          </span>
          <Instant at={line.date} className="text-xs text-muted-foreground @max-lg:hidden" />
        </div>
        <p className="truncate text-muted-foreground">
          <Link
            to={useSearchLink()({ mailId: line.id, images: null })}
            aria-current={isOpen || undefined}
            className={`link-cover text-foreground ${line.unread ? "font-semibold" : ""}`}
          >
            {subject}
          </Link>
          {line.start.trim() && ` · ${line.start}`}
        </p>
        <MailBadges mail={line} labels={labels} />
      </div>
    </li>
  );
}

function Turns({ currentPage, lastPage, startIndex, endIndex, totalResults }: Mailbox["pagination"]) {
  const { t } = useTranslation();
  const inFigures = useCount();
  const linkTo = useSearchLink();
  const turns = [
    { label: t("previousPage"), icon: <ChevronLeft />, page: currentPage - 1 },
    { label: t("nextPage"), icon: <ChevronRight />, page: currentPage + 1 },
  ];
  return (
    <nav
      aria-label={t("pages")}
      className="flex min-h-11 items-center border-t pr-2 pl-4 text-muted-foreground"
    >
      <p className="grow text-xs tabular-nums">
        {t("range", { first: startIndex + 1, last: endIndex + 1 })} {inFigures(totalResults)}
      </p>
      {turns.map(({ label, icon, page }) => {
        const look = { variant: "ghost", size: "icon", "aria-label": label, children: icon } as const;
        return page >= 1 && page <= lastPage ? (
          <ButtonLink key={label} to={linkTo({ page })} {...look} />
        ) : (
          <Button key={label} disabled {...look} />
        );
      })}
    </nav>
  );
}
