import { Link } from "@remix-run/react";
import {
  AlarmClock,
  Bell,
  CalendarDays,
  CheckCheck,
  FileSignature,
  FileText,
  Inbox,
  ListChecks,
  Mail,
  MailOpen,
  MessageSquare,
  Trash2,
  UserCheck,
  UserPlus,
  Workflow,
  type LucideIcon,
} from "lucide-react";
import { useId } from "react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { EmptyState } from "~/components/empty-state";
import { Instant } from "~/components/time";
import { Button, type ButtonProps } from "~/components/ui/button";
import { cn } from "~/components/ui/cn";
import { Toast } from "~/components/ui/toast";
import type { showEntries } from "../list-entries.server";
import { entryPath } from "../paths";
import type { Subject } from "../rules";
import { useIntent } from "./use-intent";

export type Entries = ResultOf<typeof showEntries>;
type ShownEntry = Entries["page"]["content"][number];

interface Props {
  entries: Entries;
  /** The address of the list's page, for a list that is drawn on another. */
  action?: string;
}

const icons: Record<Subject, LucideIcon> = {
  messages: MessageSquare,
  documents: FileText,
  proceedings: ListChecks,
  meetings: CalendarDays,
  reminders: AlarmClock,
  money: FileSignature,
  assignments: UserCheck,
  leads: UserPlus,
  automation: Workflow,
};

export function EntryList({ entries: { panel, page }, action }: Props) {
  const { t } = useTranslation("notifications");
  const icon = panel === "message" ? Inbox : Bell;
  if (page.content.length === 0)
    return <EmptyState icon={icon} title={t(`panels.${panel}.empty`)} help={t(`panels.${panel}.help`)} />;

  return (
    <ul className="divide-y text-sm">
      {page.content.map((entry) => (
        <EntryItem
          key={entry.id}
          entry={entry}
          icon={entry.subject ? icons[entry.subject] : icon}
          action={action}
        />
      ))}
    </ul>
  );
}

export function MarkAllButton({ entries: { panel, unread }, action }: Props) {
  const { t } = useTranslation("notifications");
  if (unread[panel] === 0) return null;
  return (
    <IntentButton fields={{ intent: "markAllRead", panel }} action={action} variant="ghost" size="sm">
      <CheckCheck />
      {t("markAllRead")}
    </IntentButton>
  );
}

function EntryItem({ entry, icon: Icon, action }: { entry: ShownEntry; icon: LucideIcon; action?: string }) {
  const { t } = useTranslation(["notifications", "common"]);
  const textId = useId();
  const { id: entryId, title, description, link, read } = entry;
  const heading = title || description;
  const button = (label: string) =>
    ({
      action,
      variant: "ghost",
      size: "icon",
      title: label,
      "aria-label": label,
      "aria-describedby": textId,
    }) as const;

  return (
    <li className={cn("relative flex items-start gap-3 py-2.5 pr-1.5 pl-3", link && "hover:bg-muted/50")}>
      <span
        className={cn(
          "mt-0.5 grid size-8 shrink-0 place-items-center rounded-full",
          read ? "bg-muted text-muted-foreground" : "bg-primary text-primary-foreground",
        )}
      >
        <Icon />
      </span>
      <div id={textId} className="min-w-0 grow">
        {!read && <span className="sr-only">{t("unread")}</span>}
        <p className={cn("line-clamp-2", !read && "font-semibold")}>
          {link ? (
            <Link
              to={entryPath(entryId)}
              {...(!link.startsWith("/") && { target: "_blank", rel: "noreferrer" })}
              className="link-cover"
            >
              {heading}
            </Link>
          ) : (
            heading
          )}
        </p>
        {title && <p className="line-clamp-2 text-muted-foreground">{description}</p>}
        <Instant at={entry.time} className="text-xs text-muted-foreground" />
      </div>
      <div className="relative flex text-muted-foreground">
        <IntentButton
          fields={{ intent: "mark", entryId, read: `${!read}` }}
          {...button(t(read ? "markUnread" : "markRead"))}
        >
          {read ? <Mail /> : <MailOpen />}
        </IntentButton>
        <IntentButton fields={{ intent: "delete", entryId }} {...button(t("common:delete"))}>
          <Trash2 />
        </IntentButton>
      </div>
    </li>
  );
}

/** A form of one button, which works with no script too. */
function IntentButton({
  fields,
  action,
  ...props
}: ButtonProps & { fields: Record<string, string>; action?: string }) {
  const { send, isPending, error } = useIntent(action);
  return (
    <form
      method="post"
      action={action}
      onSubmit={(event) => {
        event.preventDefault();
        send(fields);
      }}
    >
      {Object.entries(fields).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <Button aria-disabled={isPending || undefined} {...props} />
      {error && <Toast isError>{error}</Toast>}
    </form>
  );
}
