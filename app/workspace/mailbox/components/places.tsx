import { Link, useSearchParams } from "@remix-run/react";
import { CircleAlert, FilePen, Inbox, MailOpen, Send, Star, Tags, Trash2, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { DialogButton } from "~/components/form/dialog";
import type { Mailbox } from "../screen.server";
import { mailboxPath, mailFilters } from "../vocabulary";
import { LabelDot } from "./label-colors";

const icons = {
  inbox: <Inbox />,
  sent: <Send />,
  drafts: <FilePen />,
  spam: <TriangleAlert />,
  trash: <Trash2 />,
  starred: <Star />,
  important: <CircleAlert />,
  unread: <MailOpen />,
};

/** The folder that the list shows, or null for a filter, a label or a search of everything. */
export function useFolder(): string | null {
  const [parameters] = useSearchParams();
  const isElsewhere = ["filter", "label", "labelId", "q"].some((name) => parameters.get(name));
  return parameters.get("folder") ?? (isElsewhere ? null : "inbox");
}

/** A column where there is room, and otherwise a row that scrolls. */
export function Places({ folders, labels }: Pick<Mailbox, "folders" | "labels">) {
  const { t } = useTranslation(["mailbox", "workspace"]);
  const [parameters] = useSearchParams();
  const folder = useFolder();
  const group = "flex shrink-0 gap-0.5 lg:flex-col";

  return (
    <nav
      aria-label={t("placesTitle")}
      className="relative flex gap-3 overflow-x-auto p-0.5 max-lg:mask-r-from-85% max-lg:pr-12 lg:flex-col"
    >
      <div className={group}>
        {folders.map(({ slug, title, count }) => (
          <Place
            key={slug}
            query={`folder=${slug}`}
            isCurrent={slug === folder}
            icon={icons[slug]}
            title={title}
            count={count}
          />
        ))}
      </div>
      <div className={group}>
        {mailFilters.map((slug) => (
          <Place
            key={slug}
            query={`filter=${slug}`}
            isCurrent={parameters.get("filter") === slug}
            icon={icons[slug]}
            title={t(`places.${slug}`)}
          />
        ))}
      </div>
      <div className={group}>
        {labels.map((label) => (
          <Place
            key={label.id}
            query={`labelId=${label.id}`}
            isCurrent={parameters.get("labelId") === label.id}
            icon={<LabelDot label={label} />}
            title={label.title}
          />
        ))}
        <DialogButton
          dialog="labels"
          variant="ghost"
          size="sm"
          className="text-left text-muted-foreground lg:self-start"
        >
          <Tags />
          {t("workspace:labels.manage")}
        </DialogButton>
      </div>
    </nav>
  );
}

interface PlaceProps {
  query: string;
  isCurrent: boolean;
  icon: ReactNode;
  title: string;
  count?: number;
}

function Place({ query, isCurrent, icon, title, count = 0 }: PlaceProps) {
  return (
    <Link
      to={`${mailboxPath}?${query}`}
      aria-current={isCurrent ? "page" : undefined}
      className="flex min-h-8 items-center gap-2 rounded-md px-2.5 hover:bg-muted aria-[current]:bg-primary-soft aria-[current]:font-medium aria-[current]:text-primary aria-[current]:[scroll-initial-target:nearest] pointer-coarse:min-h-11"
    >
      {icon}
      <span className="grow truncate">{title}</span>
      {count > 0 && <span className="text-xs font-semibold tabular-nums">{count}</span>}
    </Link>
  );
}
