import { eq, isNull } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "~db/client.server";
import { documentTypes } from "~db/schema/document-types";
import { files } from "~db/schema/files";
import { defineOperation, noInput } from "~/access/operation.server";
import { localize } from "~/i18n/languages";
import { recordEvent } from "~/platform/events/record.server";
import { dropFile, keepFile } from "~/platform/files/keep.server";
import { requireScan, upload } from "~/platform/files/upload.server";
import { downloadFields, fileColumns, releaseFile } from "~/platform/files/views.server";
import { flag, id, optional } from "~/platform/input/fields.server";
import {
  optionalTranslations,
  requiredTranslations,
  requireUnusedNames,
} from "~/platform/input/translations.server";
import { byName } from "~/platform/names";
import { found, invalidField, notFound } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";

export const sampleUrl = (typeId: string): string => `/api/v1/document-types/${typeId}/sample`;

export const listDocumentTypes = defineOperation({
  needs: "staff",
  input: noInput,

  async run({ db, language }) {
    const rows = await db
      .select({ type: documentTypes, sample: fileColumns })
      .from(documentTypes)
      .leftJoin(files, eq(files.id, documentTypes.sampleFileId));

    return rows
      .map(({ type, sample }) => ({
        id: type.id,
        name: localize(type.names, language),
        names: type.names,
        instructions: type.instructions,
        reusable: type.reusable,
        needsTranslation: type.needsTranslation,
        sample: sample && { ...sample, url: sampleUrl(type.id) },
        isArchived: type.archivedAt !== null,
      }))
      .sort(byName(language));
  },
});

export async function requireUsableType(db: Database, typeId: string): Promise<void> {
  const [type] = await db.select().from(documentTypes).where(eq(documentTypes.id, typeId));
  if (!type || type.archivedAt) throw invalidField("typeId", "documents.unknownType");
}

/** Creates a type, or with `typeId` changes one. */
export const saveDocumentType = defineOperation({
  needs: "document-types:manage",
  input: z.object({
    typeId: optional(id),
    names: requiredTranslations(120),
    instructions: optionalTranslations(2000),
    reusable: flag,
    needsTranslation: flag,
    sample: optional(upload),
    removeSample: flag,
  }),

  async run(context, { names, instructions, ...input }) {
    if (input.sample) requireScan(input.sample, "sample");

    return transact(context.db, async (tx) => {
      const inUse = await tx.select().from(documentTypes).where(isNull(documentTypes.archivedAt));
      requireUnusedNames({ id: input.typeId, names }, inUse, "documents.typeNameTaken");
      const [before] = input.typeId
        ? await tx.select().from(documentTypes).where(eq(documentTypes.id, input.typeId)).for("no key update")
        : [];
      const values = {
        names,
        instructions,
        reusable: input.reusable,
        needsTranslation: input.needsTranslation,
        ...(input.removeSample && { sampleFileId: null }),
        ...(input.sample && { sampleFileId: await keepFile(tx, input.sample, context.now()) }),
      };
      const { id: typeId } = found(
        input.typeId
          ? await tx.update(documentTypes).set(values).where(eq(documentTypes.id, input.typeId)).returning()
          : await tx.insert(documentTypes).values(values).returning(),
      );
      if (before?.sampleFileId && "sampleFileId" in values) await dropFile(tx, before.sampleFileId);
      await recordEvent(tx, context, { type: "documentType.changed", typeId });
      return { typeId };
    });
  },
});

/** A retired type is no longer offered. The documents and templates that already use it keep it. */
export const retireDocumentType = defineOperation({
  needs: "document-types:manage",
  input: z.object({ typeId: id, retired: flag }),

  run: (context, { typeId, retired }) =>
    transact(context.db, async (tx) => {
      const archivedAt = retired ? context.now() : null;
      found(
        await tx.update(documentTypes).set({ archivedAt }).where(eq(documentTypes.id, typeId)).returning(),
      );
      await recordEvent(tx, context, { type: "documentType.changed", typeId });
    }),
});

export const downloadSample = defineOperation({
  needs: "signed-in",
  input: z.object({ typeId: id, ...downloadFields }),

  async run(context, { typeId, ...options }) {
    const type = found(await context.db.select().from(documentTypes).where(eq(documentTypes.id, typeId)));
    if (!type.sampleFileId) throw notFound();
    return releaseFile(context, { fileId: type.sampleFileId }, options);
  },
});
