import { and, eq, inArray, isNotNull, isNull, sql } from "drizzle-orm";
import { z } from "zod";
import { fileItems } from "~db/schema/file-manager";
import { holdsText } from "~db/sql";
import type { Context } from "~/access/operation.server";
import { anyText, flag, id, optional } from "~/platform/input/fields.server";
import { byName } from "~/platform/names";
import { notFound } from "~/platform/refusal";
import { define, findPath, inFolder, isInTree, treeOf } from "./tree.server";
import { viewItems } from "./views.server";

const mostMatches = 200;

/** The text `null` is the top level too. */
export const folderId = z.preprocess((value) => (value === "null" ? null : value), optional(id)).optional();

async function readFolder(context: Context, folderId: string | null) {
  const { db, actor } = context;
  const chain = folderId ? await findPath(db, actor.userId, folderId) : [];
  if (!chain || chain.at(-1)?.fileId) return null;
  const ids = chain.map((folder) => folder.id);
  const [items, above] = await Promise.all([
    viewItems(context, inFolder(actor.userId, folderId)),
    viewItems(context, inArray(fileItems.id, ids)),
  ]);
  return { items, path: above.sort((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id)) };
}

/** A folder that is not there is empty. */
export const listFolder = define({
  input: z.object({ folderId }),

  async run(context, { folderId = null }) {
    const { items = [], path = [] } = (await readFolder(context, folderId)) ?? {};
    return {
      folders: items.filter(({ type }) => type === "folder"),
      files: items.filter(({ type }) => type !== "folder"),
      path,
    };
  },
});

async function findMatches(context: Context, q: string) {
  const matches = context.db
    .select({ id: fileItems.id })
    .from(fileItems)
    .where(
      and(
        isInTree(treeOf(inFolder(context.actor.userId, null))),
        holdsText(sql`concat(${fileItems.name}, ' ', ${fileItems.description})`, q),
      ),
    )
    .limit(mostMatches);
  return viewItems(context, inArray(fileItems.id, matches));
}

export const browse = define({
  input: z.object({ folderId, q: optional(anyText(200)), trash: flag }),

  async run(context, { folderId = null, q, trash }) {
    if (trash)
      return {
        path: [],
        items: await viewItems(
          context,
          and(eq(fileItems.ownerId, context.actor.userId), isNotNull(fileItems.trashedAt)),
        ),
      };
    if (q) return { path: [], items: await findMatches(context, q) };
    const folder = await readFolder(context, folderId);
    if (!folder) throw notFound();
    return folder;
  },
});

/** For the dialog `move.<id>`: every folder that the item could go in, by its whole path. */
export const listDestinations = define({
  input: z.object({ dialog: z.string() }),

  async run({ db, actor, language }, { dialog }) {
    const rows = await db
      .select()
      .from(fileItems)
      .where(and(eq(fileItems.ownerId, actor.userId), isNull(fileItems.fileId), isNull(fileItems.trashedAt)));
    const folders = rows
      .filter((folder) => dialog !== `move.${folder.id}`)
      .sort(byName(language, { numeric: true }));
    const below = (parentId: string | null, above: string): { id: string; name: string }[] =>
      folders
        .filter((folder) => folder.folderId === parentId)
        .flatMap(({ id, name }) => [{ id, name: above + name }, ...below(id, `${above}${name} / `)]);
    return below(null, "");
  },
});
