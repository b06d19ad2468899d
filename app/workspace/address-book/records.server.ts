import { eq, type SQL } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "~db/client.server";
import { addressEntries, addressTags } from "~db/schema/address-book";
import { allOf } from "~db/sql";
import type { Actor } from "~/access/actor";
import { operationsOf } from "~/access/workspace.server";
import { labelsOf } from "../labels/labels.server";

export const define = operationsOf("addressBook");

export const tags = labelsOf("addressBook", addressTags);

export const entryView = z.object({
  id: z.string(),
  avatar: z.string().nullable().describe("A data URL"),
  background: z.string().optional(),
  name: z.string(),
  emails: z.array(z.object({ email: z.string(), label: z.string() })),
  phoneNumbers: z.array(z.object({ country: z.string(), phoneNumber: z.string(), label: z.string() })),
  title: z.string(),
  company: z.string(),
  job: z.object({ title: z.string(), company: z.string() }).describe("The same title and company"),
  birthday: z.string().nullable(),
  address: z.string().nullable(),
  notes: z.string().nullable().describe("Sanitised HTML"),
  tags: z.array(z.string()),
});
export type EntryView = z.infer<typeof entryView>;

export const ownEntries = ({ userId }: Actor, where?: SQL): SQL =>
  allOf(eq(addressEntries.ownerId, userId), where);

export async function viewEntries(db: Database, actor: Actor, where?: SQL): Promise<EntryView[]> {
  const rows = await db
    .select({ entry: addressEntries, tags: tags.idsOn(addressEntries.id) })
    .from(addressEntries)
    .where(ownEntries(actor, where))
    .orderBy(addressEntries.id);
  return rows.map(({ entry, tags }) => {
    const { id, avatar, background, name, emails, phoneNumbers, address, notes } = entry;
    const job = { title: entry.title ?? "", company: entry.company ?? "" };
    const birthday = entry.birthday?.toISOString() ?? null;
    return {
      id,
      avatar,
      ...(background && { background }),
      name,
      emails,
      phoneNumbers,
      ...job,
      job,
      birthday,
      address,
      notes,
      tags,
    };
  });
}
