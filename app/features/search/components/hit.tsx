import { AppWindow, FolderKanban, ListChecks } from "lucide-react";
import { Avatar } from "~/components/ui/avatar";
import type { Hit, SearchGroup } from "../results";

const icons = { proceedings: FolderKanban, pages: AppWindow, tasks: ListChecks };

export const hitRow = "flex min-h-11 items-center gap-3 px-4 py-1.5 hover:bg-muted";

export function HitSummary({ group, hit }: { group: SearchGroup; hit: Hit }) {
  const Icon = group === "contacts" ? null : icons[group];
  return (
    <>
      {Icon ? (
        <Icon className="m-1.5 text-muted-foreground" />
      ) : (
        <Avatar name={hit.name} src={hit.avatar} size="sm" />
      )}
      <span className="flex min-w-0 flex-wrap items-baseline gap-x-3 *:truncate">
        <span className="font-medium">{hit.name}</span>{" "}
        <span className="text-xs text-muted-foreground">{hit.detail}</span>
      </span>
    </>
  );
}
