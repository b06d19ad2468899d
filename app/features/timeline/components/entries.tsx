import { Link, useSearchParams } from "@remix-run/react";
import {
  Banknote,
  CalendarDays,
  FileSignature,
  FileText,
  FolderKanban,
  ListChecks,
  SquareCheck,
  StickyNote,
  UserRound,
  type LucideIcon,
} from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { RemoveButton } from "~/components/form/remove-button";
import { Instant } from "~/components/time";
import { cn } from "~/components/ui/cn";
import { useSearchLink } from "~/components/use-search-link";
import type { TimelineEntry } from "../word-entry.server";

const icons: Record<string, LucideIcon> = {
  note: StickyNote,
  proceeding: FolderKanban,
  step: ListChecks,
  document: FileText,
  task: SquareCheck,
  meeting: CalendarDays,
  contract: FileSignature,
  payment: Banknote,
};

interface Props<Shown> {
  entries: Shown[];
  olderThan?: string;
  /** Whose each is, in a list of several contacts'. */
  about?: (entry: Shown) => ReactNode;
}

export function Entries<Shown extends TimelineEntry>({ entries, olderThan, about }: Props<Shown>) {
  const { t } = useTranslation("contacts");
  const linkTo = useSearchLink();
  const isLatest = !useSearchParams()[0].has("olderThan");
  return (
    <>
      <ol className="grid grid-cols-1 gap-4 p-4">
        {entries.map((entry) => (
          <Entry key={entry.id} entry={entry} about={about?.(entry)} />
        ))}
      </ol>
      <div className="flex justify-between gap-4 border-t px-4 py-3 empty:hidden">
        {!isLatest && (
          <Link to={linkTo({ olderThan: null })} className="link">
            {t("timeline.latest")}
          </Link>
        )}
        {olderThan && (
          <Link to={linkTo({ olderThan })} className="link">
            {t("timeline.older")}
          </Link>
        )}
      </div>
    </>
  );
}

function Entry({ entry, about }: { entry: TimelineEntry; about: ReactNode }) {
  const { t } = useTranslation(["contacts", "common"]);
  const Icon = icons[entry.family] ?? UserRound;
  const isNote = entry.family === "note";
  return (
    <li className="flex gap-3">
      <span className="grid size-8 shrink-0 place-items-center rounded-full bg-muted text-muted-foreground">
        <Icon />
      </span>
      <div className="min-w-0 grow">
        <p>
          <span className="font-medium">{entry.author}</span>{" "}
          {entry.link ? (
            <Link to={entry.link} className="hover:underline">
              {entry.sentence}
            </Link>
          ) : (
            entry.sentence
          )}
        </p>
        <p className="flex flex-wrap items-center gap-x-2 text-xs text-muted-foreground">
          <Instant at={entry.at} />
          {about}
        </p>
        {entry.details.length > 0 && (
          <p
            className={cn(
              "mt-1.5 rounded-lg px-3 py-2 whitespace-pre-wrap",
              isNote ? "bg-warning-soft" : "bg-muted",
            )}
          >
            {entry.details.join("\n")}
          </p>
        )}
      </div>
      {entry.deletableNoteId && (
        <RemoveButton
          intent="deleteNote"
          about={{ noteId: entry.deletableNoteId }}
          title={t("notes.delete")}
          submit={t("common:delete")}
        />
      )}
    </li>
  );
}
