import { eq } from "drizzle-orm";
import { z } from "zod";
import type { Transaction } from "~db/client.server";
import type { Translations } from "~db/columns";
import { lockName } from "~db/locks";
import { nextPosition, placeAt } from "~db/ordering";
import { leadStages } from "~db/schema/leads";
import { stageKinds } from "~db/vocabulary";
import { defineOperation, type Context } from "~/access/operation.server";
import { emptyStage, loadStages, stageOf } from "~/features/contacts/pipeline.server";
import { recordEvent, recordEvents } from "~/platform/events/record.server";
import { id, optional, wholeNumber } from "~/platform/input/fields.server";
import { requiredTranslations } from "~/platform/input/translations.server";
import { isSameName } from "~/platform/names";
import { found, invalidField } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";

const ordering = { key: leadStages.id, position: leadStages.position };
const oneStage = z.object({ stageId: id });
const names = requiredTranslations(60);

/** One change of the stages or the sources at a time, so that no two take the same place or code. */
export function changePipeline<Result>({ db }: Context, change: (tx: Transaction) => Promise<Result>) {
  return transact(db, async (tx) => {
    await lockName(tx, "pipeline");
    return change(tx);
  });
}

async function requireFreeName(tx: Transaction, wanted: Translations, ownId?: string): Promise<void> {
  const others = (await tx.select().from(leadStages)).filter(({ id }) => id !== ownId);
  for (const [language, name] of Object.entries(wanted)) {
    if (others.some((stage) => Object.values(stage.names).some((taken) => isSameName(taken, name))))
      throw invalidField(`names.${language}`, "leads.stageTaken", { name });
  }
}

/** Its kind never changes, since only the leads of a lost stage have a reason. */
export const addStage = defineOperation({
  needs: "leads:manage",
  input: z.object({ names, kind: z.enum(stageKinds).default("open") }),

  run: (context, stage) =>
    changePipeline(context, async (tx) => {
      await requireFreeName(tx, stage.names);
      const firstLost = (await loadStages({ ...context, db: tx })).findIndex(({ kind }) => kind === "lost");
      const { id: stageId } = found(
        await tx
          .insert(leadStages)
          .values({ ...stage, position: nextPosition(ordering) })
          .returning(),
      );
      if (stage.kind === "open" && firstLost >= 0) await placeAt(tx, ordering, stageId, firstLost + 1);
      await recordEvent(tx, context, { type: "pipeline.stageSaved", stageId });
      return { stageId };
    }),
});

export const renameStage = defineOperation({
  needs: "leads:manage",
  input: oneStage.extend({ names }),

  run: (context, { stageId, names }) =>
    changePipeline(context, async (tx) => {
      await requireFreeName(tx, names, stageId);
      found(await tx.update(leadStages).set({ names }).where(eq(leadStages.id, stageId)).returning());
      await recordEvent(tx, context, { type: "pipeline.stageSaved", stageId });
    }),
});

export const moveStage = defineOperation({
  needs: "leads:manage",
  input: oneStage.extend({ position: wholeNumber(1) }),

  run: (context, { stageId, position }) =>
    changePipeline(context, async (tx) => {
      found(await tx.select().from(leadStages).where(eq(leadStages.id, stageId)));
      await placeAt(tx, ordering, stageId, position);
      await recordEvent(tx, context, { type: "pipeline.stageSaved", stageId });
    }),
});

/** Its leads go to `nextId`, or else to the first open stage that is left. */
export const deleteStage = defineOperation({
  needs: "leads:manage",
  input: oneStage.extend({ nextId: optional(id) }),

  run: (context, { stageId, nextId = null }) =>
    changePipeline(context, async (tx) => {
      const isIt = eq(leadStages.id, stageId);
      await tx.select().from(leadStages).where(isIt).for("update");
      const stages = await loadStages({ ...context, db: tx });
      const { name, kind } = found(stages.filter(({ id }) => id === stageId));
      const next = stageOf(
        stages.filter(({ id }) => id !== stageId),
        nextId,
      );
      if (nextId && !next) throw invalidField("nextId", "leads.unknownStage");
      if (next?.kind === "lost" && kind === "open") throw invalidField("nextId", "leads.notLostAtOnce");

      const movedIds = await emptyStage(tx, stageId, next, context.now());
      await tx.delete(leadStages).where(isIt);
      await recordEvent(tx, context, { type: "pipeline.stageDeleted", title: name });
      if (!next) return;
      const moves = movedIds.map(
        (contactId) => ({ type: "contact.staged", contactId, stageId: next.id }) as const,
      );
      await recordEvents(tx, context, moves);
    }),
});
