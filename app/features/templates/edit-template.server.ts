import { eq } from "drizzle-orm";
import { z } from "zod";
import { only, type Transaction } from "~db/client.server";
import { templates } from "~db/schema/templates";
import { defineOperation, type Context } from "~/access/operation.server";
import { recordEvent } from "~/platform/events/record.server";
import { flag, text } from "~/platform/input/fields.server";
import { found } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { oneTemplate } from "./get-templates.server";

/** The frame of a command on one template. The lock keeps a proceeding from copying half an edit. */
export function changeTemplate<Result>(
  context: Context,
  templateId: string,
  change: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  return transact(context.db, async (tx) => {
    found(await tx.select().from(templates).where(eq(templates.id, templateId)).for("no key update"));
    await recordEvent(tx, context, { type: "template.changed", templateId });
    return change(tx);
  });
}

export const createTemplate = defineOperation({
  needs: "templates:manage",
  input: z.object({ name: text(120) }),

  run: (context, { name }) =>
    transact(context.db, async (tx) => {
      const { id: templateId } = only(await tx.insert(templates).values({ name }).returning());
      await recordEvent(tx, context, { type: "template.changed", templateId });
      return { templateId };
    }),
});

export const renameTemplate = defineOperation({
  needs: "templates:manage",
  input: oneTemplate.extend({ name: text(120) }),

  run: (context, { templateId, name }) =>
    changeTemplate(context, templateId, async (tx) => {
      await tx.update(templates).set({ name }).where(eq(templates.id, templateId));
    }),
});

/** A retired template opens no more proceedings. */
export const retireTemplate = defineOperation({
  needs: "templates:manage",
  input: oneTemplate.extend({ retired: flag }),

  run: (context, { templateId, retired }) =>
    changeTemplate(context, templateId, async (tx) => {
      const archivedAt = retired ? context.now() : null;
      await tx.update(templates).set({ archivedAt }).where(eq(templates.id, templateId));
    }),
});
