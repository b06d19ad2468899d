import { eq } from "drizzle-orm";
import { only, type Transaction } from "~db/client.server";
import { files } from "~db/schema/files";
import { enqueue } from "../queue/jobs.server";
import { makePreview } from "./jobs.server";
import { isPicture } from "./kinds";
import type { Upload } from "./upload.server";

/** Gives an upload its row, and answers the id that its owner should hold. */
export async function keepFile(tx: Transaction, { name, sniffedType, bytes }: Upload, createdAt: Date) {
  const { fileId } = only(
    await tx
      .insert(files)
      .values({ ...bytes, name, sniffedType, createdAt })
      .returning({ fileId: files.id }),
  );
  if (isPicture(sniffedType)) await enqueue(tx, makePreview, { fileId });
  return fileId;
}

/** For a file whose owner is gone. The sweep removes its bytes afterwards. */
export async function dropFile(tx: Transaction, fileId: string): Promise<void> {
  await tx.delete(files).where(eq(files.id, fileId));
}
