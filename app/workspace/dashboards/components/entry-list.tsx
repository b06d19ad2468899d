import { Link } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { CalendarDay, Instant } from "~/components/time";
import { Badge } from "~/components/ui/badge";
import type { Entry } from "../figures/views.server";
import { useWords } from "./use-words";

const ofContracts: Entry["kind"][] = ["contract", "payment", "refund", "instalment"];

export function EntryList({ entries }: { entries: Entry[] }) {
  return (
    <ul className="divide-y">
      {entries.map((entry) => (
        <EntryRow key={entry.id + entry.date} entry={entry} />
      ))}
    </ul>
  );
}

function EntryRow({ entry }: { entry: Entry }) {
  const { t } = useTranslation("dashboards");
  const words = useWords();
  const { kind, title, contact, facet, facetName, amount, currency, link } = entry;
  const names = [
    ...(ofContracts.includes(kind) ? [contact, t("contractNumber", { number: title })] : [title, contact]),
    !contact && (kind === "visitor" || kind === "view") && t("anonymous"),
    facet && words.facet({ facet, name: facetName }),
  ];
  const [name, ...details] = new Set(names.filter(Boolean));

  return (
    <li className="relative flex justify-between gap-x-3 px-4 py-2 hover:bg-muted/50 max-sm:flex-col sm:items-center">
      <div className="grid min-w-0 grid-cols-1">
        {link ? (
          <Link to={link} className="link-cover font-medium">
            {name}
          </Link>
        ) : (
          <span className="font-medium">{name}</span>
        )}
        <span className="text-xs text-muted-foreground">{[t(`kinds.${kind}`), ...details].join(" · ")}</span>
      </div>
      <div className="flex shrink-0 flex-wrap items-center justify-between gap-x-3 tabular-nums sm:grid sm:justify-items-end">
        {amount && (
          <span className="font-medium max-sm:order-last">
            {currency
              ? words.figure({ value: amount, currency })
              : t(kind === "view" ? "views" : "days", { count: Number(amount) })}
          </span>
        )}
        <span className="flex items-center gap-2 text-xs text-muted-foreground">
          {entry.status === "pending" && (
            <Badge tone={entry.isLate ? "danger" : "warning"}>
              {t(entry.isLate ? "statuses.late" : "statuses.pending")}
            </Badge>
          )}
          {entry.at ? <Instant at={entry.at} /> : <CalendarDay day={entry.date} />}
        </span>
      </div>
    </li>
  );
}
