import { Pager } from "~/components/list/pager";
import { Card } from "~/components/ui/card";
import { EntryList, MarkAllButton, type Entries } from "./entry-list";
import { NewsHeader } from "./news-header";

export function EntriesPage({ entries }: { entries: Entries }) {
  const { panel, unread, page } = entries;
  return (
    <div className="grid w-full max-w-3xl grid-cols-1 gap-4">
      <NewsHeader current={panel} unread={unread} />
      <Card className="overflow-hidden">
        <div className="flex justify-end border-b p-1.5 empty:hidden">
          <MarkAllButton entries={entries} />
        </div>
        <EntryList entries={entries} />
        {page.content.length > 0 && <Pager page={page} />}
      </Card>
    </div>
  );
}
