import { eq, or } from "drizzle-orm";
import { only, type Transaction } from "~db/client.server";
import { files } from "~db/schema/files";
import { enqueue } from "../queue/jobs.server";
import { removeBytes } from "./jobs.server";
import type { Upload } from "./upload.server";

/** Gives an upload its row, and answers the id that its owner should hold. */
export async function keepFile(tx: Transaction, { name, sniffedType, bytes }: Upload, createdAt: Date) {
  const { fileId } = only(
    await tx
      .insert(files)
      .values({ ...bytes, name, sniffedType, createdAt })
      .returning({ fileId: files.id }),
  );
  return fileId;
}

/** For a file whose owner is gone. Its bytes go only once that has committed. */
export async function dropFile(tx: Transaction, fileId: string): Promise<void> {
  const dropped = await tx
    .delete(files)
    .where(or(eq(files.id, fileId), eq(files.previewOf, fileId)))
    .returning();
  for (const { storageKey } of dropped) await enqueue(tx, removeBytes, { storageKey });
}

export async function dropFiles(tx: Transaction, fileIds: (string | null)[]): Promise<void> {
  for (const fileId of new Set(fileIds)) if (fileId) await dropFile(tx, fileId);
}
