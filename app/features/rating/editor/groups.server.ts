import { eq } from "drizzle-orm";
import { z } from "zod";
import type { Transaction } from "~db/client.server";
import { placeAt } from "~db/ordering";
import { ratingGroups, ratingMatrix } from "~db/schema/rating";
import { defineOperation, noInput, type Context, type Visit } from "~/access/operation.server";
import { changeForms, readNumber, optionalNumber } from "~/features/questions/editing.server";
import { requireSoundConditions } from "~/features/questions/registration.server";
import { recordEvent } from "~/platform/events/record.server";
import { dropFile } from "~/platform/files/keep.server";
import { id, wholeNumber } from "~/platform/input/fields.server";
import { conflict, found, invalidField } from "~/platform/refusal";
import { toGroupView } from "../group-view.server";
import { loadRegistration, type GroupRow } from "../load-matrix.server";
import type { Thresholds } from "../scoring/matrix";

export const oneGroup = z.object({ groupId: id });

export const groupOrdering = { key: ratingGroups.id, position: ratingGroups.priority };

export const readPoints = (visit: Visit, field: string, sent: unknown): number | null =>
  readNumber(visit, field, sent, 100_000);

export const thresholdFields = z.object({ approveScore: optionalNumber, rejectScore: optionalNumber });

/** One that is absent stays as it was, and a blank one is 0. */
export function readThresholds(
  visit: Visit,
  input: z.output<typeof thresholdFields>,
  before?: Thresholds,
): Thresholds {
  const read = (field: keyof Thresholds): number =>
    (input[field] === undefined ? before?.[field] : readPoints(visit, field, input[field])) ?? 0;
  const thresholds = { approveScore: read("approveScore"), rejectScore: read("rejectScore") };
  if (thresholds.rejectScore > thresholds.approveScore)
    throw invalidField("rejectScore", "rating.rejectsAboveApproval");
  return thresholds;
}

/** The frame of a command on one group. */
export function changeGroup<Result>(
  context: Context,
  groupId: string,
  change: (tx: Transaction, group: GroupRow) => Promise<Result>,
) {
  return changeForms(context, async (tx) => {
    const result = await change(
      tx,
      found(await tx.select().from(ratingGroups).where(eq(ratingGroups.id, groupId))),
    );
    await requireSoundConditions(tx, context);
    await recordEvent(tx, context, { type: "form.ratingGroupSaved", ratingGroupId: groupId });
    return result;
  });
}

export const listRatingGroups = defineOperation({
  needs: "rating:manage",
  input: noInput,
  run: async ({ db, language }) =>
    (await loadRegistration(db)).groups.map((group) => toGroupView(group, language)),
});

export const moveGroup = defineOperation({
  needs: "rating:manage",
  input: oneGroup.extend({ position: wholeNumber(1) }),
  run: (context, { groupId, position }) =>
    changeGroup(context, groupId, (tx) => placeAt(tx, groupOrdering, groupId, position)),
});

/** Its questions, their answers and the results already stored all stay. */
export const deleteGroup = defineOperation({
  needs: "rating:manage",
  input: oneGroup,

  run: (context, { groupId }) =>
    changeForms(context, async (tx) => {
      const group = found(await tx.delete(ratingGroups).where(eq(ratingGroups.id, groupId)).returning());
      if (!group.deletable) throw conflict("rating.notDeletable");
      if (group.imageId) await dropFile(tx, group.imageId);
      await recordEvent(tx, context, { type: "form.deleted", title: group.name });
      return true;
    }),
});

export const saveThresholds = defineOperation({
  needs: "rating:manage",
  input: thresholdFields,

  run: (context, input) =>
    changeForms(context, async (tx) => {
      const thresholds = readThresholds(context, input);
      await tx
        .insert(ratingMatrix)
        .values(thresholds)
        .onConflictDoUpdate({ target: ratingMatrix.singleton, set: thresholds });
      await recordEvent(tx, context, { type: "form.passMarkSaved" });
    }),
});
