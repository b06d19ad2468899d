import { eq } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "~db/client.server";
import { files } from "~db/schema/files";
import { recordEvent, type Author } from "../events/record.server";
import { flag } from "../input/fields.server";
import { found } from "../refusal";
import { transact } from "../transact.server";

export const fileView = z.object({
  name: z.string(),
  contentType: z.string(),
  size: z.int(),
  url: z.string(),
});
export type FileView = z.infer<typeof fileView>;

export const fileColumns = { name: files.name, contentType: files.sniffedType, size: files.size };

export const downloadFields = { download: flag.describe("Save the file instead of showing it") };

export interface StoredDownload {
  file: typeof files.$inferSelect;
  asAttachment: boolean;
}

/** A file that is made for one request, such as an export, and sent as it is made. */
export interface MadeDownload {
  name: string;
  contentType: string;
  content: Uint8Array | AsyncIterable<Uint8Array | string>;
}

/** A file that an operation has cleared for sending. */
export type Download = StoredDownload | MadeDownload;

/** Call it once the file's owner has been found visible. A look into a contact's file is audited. */
export async function releaseFile(
  context: Author & { db: Database },
  { fileId, contactId }: { fileId: string; contactId?: string },
  { download }: { download: boolean },
): Promise<StoredDownload> {
  const { db } = context;
  if (contactId) {
    const type = download ? "file.downloaded" : "file.viewed";
    await transact(db, (tx) => recordEvent(tx, context, { type, contactId, fileId }));
  }
  return { file: found(await db.select().from(files).where(eq(files.id, fileId))), asAttachment: download };
}
