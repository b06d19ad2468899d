import { Link } from "@remix-run/react";
import { ChevronRight, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Total } from "~/components/list/pager";
import { Card } from "~/components/ui/card";
import { cn } from "~/components/ui/cn";
import type { Page } from "~/platform/paging/page";

export interface TodayRow {
  to: string;
  title: string;
  detail: string;
  aside: ReactNode;
}

interface Props<Row> {
  title: string;
  icon: LucideIcon;
  /** The whole list behind the figure. */
  to: string;
  /** Null when the user may not see this kind of thing. */
  page: Page<Row> | null;
  empty: string;
  isUrgent?: boolean;
  describe: (row: Row) => TodayRow;
}

export function TodayList<Row>({ title, icon: Icon, to, page, empty, isUrgent, describe }: Props<Row>) {
  if (!page) return null;
  const rows = page.content.map(describe);
  const look =
    rows.length === 0
      ? "bg-muted text-muted-foreground"
      : isUrgent
        ? "bg-destructive-soft text-destructive"
        : "bg-primary-soft text-primary";

  return (
    <Card aria-label={title} className="overflow-hidden">
      <h2 className="border-b">
        <Link to={to} className="flex items-center gap-3 px-4 py-3 -outline-offset-2 hover:bg-muted/50">
          <span className={cn("rounded-lg p-2", look)}>
            <Icon />
          </span>
          <span className="grow font-semibold">{title}</span>
          <span className="shrink-0 text-2xl font-semibold tabular-nums">
            <Total page={page} />
          </span>
          <ChevronRight className="text-muted-foreground" />
        </Link>
      </h2>
      {rows.length === 0 && <p className="p-4 text-muted-foreground">{empty}</p>}
      <ul className="divide-y">
        {rows.map((row) => (
          <li key={row.to} className="relative px-4 py-2 hover:bg-muted/50">
            <Link to={row.to} className="link-cover block truncate font-medium">
              {row.title}
            </Link>
            <p className="flex justify-between gap-3 text-xs leading-5 text-muted-foreground">
              <span className="truncate">{row.detail}</span>
              <span className="shrink-0 tabular-nums">{row.aside}</span>
            </p>
          </li>
        ))}
      </ul>
    </Card>
  );
}
