import { v7 as newId } from "uuid";
import { labels } from "~db/schema/labels";
import type { WorkspaceApp } from "~db/vocabulary";
import type { Actor } from "~/access/actor";
import type { Stage } from "./stage";

/** Answers a function that links an item to some of them, by title. */
export async function addLabels(
  stage: Stage,
  { userId: ownerId }: Actor,
  app: WorkspaceApp,
  titles: string[],
) {
  // They are listed newest first.
  const rows = titles.toReversed().map((title) => ({ id: newId(), ownerId, app, title }));
  await stage.services.db.insert(labels).values(rows);
  return (itemId: string, chosen: (string | undefined)[]) =>
    rows.filter(({ title }) => chosen.includes(title)).map(({ id: labelId }) => ({ itemId, labelId }));
}
