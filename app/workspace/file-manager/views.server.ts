import { eq, sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import { fileItems } from "~db/schema/file-manager";
import { files } from "~db/schema/files";
import { users } from "~db/schema/users";
import type { Context } from "~/access/operation.server";
import { translators } from "~/i18n/translate.server";
import { isPdf, isPhoto } from "~/platform/files/kinds";
import { byName } from "~/platform/names";
import { treeOf } from "./tree.server";

export const itemView = z.object({
  id: z.string(),
  folderId: z.string().nullable(),
  name: z.string(),
  createdBy: z.string(),
  createdAt: z.string(),
  modifiedAt: z.string(),
  size: z.string(),
  type: z
    .enum(["folder", "PDF", "XLS", "DOC", "TXT", "JPG"])
    .describe("Any picture is JPG, and any other kind is DOC"),
  contents: z.string().nullable(),
  description: z.string().nullable(),
  bytes: z.number(),
  url: z.string().nullable(),
});
export type ItemView = z.infer<typeof itemView>;

function typeOf(name: string, sniffedType: string): ItemView["type"] {
  if (isPdf(sniffedType)) return "PDF";
  if (isPhoto(sniffedType)) return "JPG";
  if (/\.(xlsx?|ods|csv|tsv)$/i.test(name)) return "XLS";
  return /\.(txt|md|log)$/i.test(name) ? "TXT" : "DOC";
}

const units = ["byte", "kilobyte", "megabyte", "gigabyte"];

function formatSize(bytes: number, language: string): string {
  const power = Math.min(Math.floor(Math.log10(Math.max(bytes, 1)) / 3), units.length - 1);
  return (bytes / 1000 ** power).toLocaleString(language, {
    style: "unit",
    unit: units[power],
    unitDisplay: power ? "short" : "long",
    maximumFractionDigits: 1,
  });
}

/** By name, with a folder's size and count taken from all that is below it. */
export async function viewItems({ db, language }: Context, where: SQL | undefined): Promise<ItemView[]> {
  const totals = sql`(
    select root, count(size)::int as total, coalesce(sum(size), 0)::float8 as bytes
    from ${treeOf(where)} join ${fileItems} below using (id) left join ${files} stored on stored.id = below.file_id
    group by root) as totals`;
  const rows = await db
    .select({
      item: fileItems,
      sniffedType: files.sniffedType,
      createdBy: users.name,
      count: sql<number>`totals.total`,
      bytes: sql<number>`totals.bytes`,
    })
    .from(fileItems)
    .innerJoin(totals, sql`totals.root = ${fileItems.id}`)
    .innerJoin(users, eq(users.id, fileItems.ownerId))
    .leftJoin(files, eq(files.id, fileItems.fileId));

  return rows
    .map(
      ({
        item: { id, folderId, name, description, createdAt, modifiedAt },
        sniffedType,
        createdBy,
        count,
        bytes,
      }) => ({
        id,
        folderId,
        name,
        createdBy,
        createdAt: createdAt.toISOString(),
        modifiedAt: modifiedAt.toISOString(),
        size: formatSize(bytes, language),
        type: sniffedType ? typeOf(name, sniffedType) : ("folder" as const),
        contents: sniffedType ? null : translators[language].t("fileManager:files", { count }),
        description,
        bytes,
        url: sniffedType && `/api/apps/file-manager/files/${id}`,
      }),
    )
    .sort(byName(language, { numeric: true }));
}
