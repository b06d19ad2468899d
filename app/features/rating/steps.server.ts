/** Registration, for a lead or for staff who answer on their behalf. */
import { eq } from "drizzle-orm";
import type { Database } from "~db/client.server";
import { savedSteps } from "~db/schema/rating";
import { defineOperation, today, type Context, type ResultOf } from "~/access/operation.server";
import { noInput } from "~/access/operation.server";
import { filesOf, readAnswers, saveAnswers } from "~/features/answers/records.server";
import { contactIdOf, whose } from "~/features/answers/whose.server";
import {
  findVisibleContact,
  lockVisibleContact,
  requireNotArchived,
} from "~/features/contacts/records.server";
import { reveal } from "~/features/questions/conditions";
import { formBase, onlyEdited } from "~/features/questions/edited.server";
import { describeForm, sentAnswers, wordSheet, type Sheet } from "~/features/questions/forms.server";
import { localize } from "~/i18n/languages";
import { recordEvent } from "~/platform/events/record.server";
import { anyText, id, optional } from "~/platform/input/fields.server";
import { toLocalPath } from "~/platform/local-path";
import { found } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { assess, findLatestSnapshot, isOfAnswers } from "./assessments.server";
import { imageOf } from "./group-view.server";
import { loadRegistration, type LoadedGroup } from "./load-matrix.server";
import { describeResult } from "./result-view.server";

export async function loadProgress(db: Database, context: Context, contactId?: string | null) {
  const contact = await findVisibleContact(db, context.actor, contactIdOf(context.actor, contactId));
  const [registration, saved] = await Promise.all([
    loadRegistration(db),
    db.select().from(savedSteps).where(eq(savedSteps.contactId, contact.id)),
  ]);
  const { held, files } = await readAnswers(db, { contact }, registration.questions);
  const { shown } = reveal(registration.questions, held, today(context));
  const sheetOf = (group: LoadedGroup): Sheet => ({
    asked: group.asked,
    known: registration.questions,
    held,
  });

  // A group that shows this person nothing is no step of theirs.
  const steps = registration.groups
    .filter(({ asked }) => asked.some(({ code }) => shown.has(code)))
    .map((group) => {
      const lacks = group.asked.some(
        ({ code, isRequired }) => isRequired && shown.has(code) && held[code] === undefined,
      );
      return { ...group, isDone: !lacks && saved.some(({ groupId }) => groupId === group.id) };
    });
  return { ...registration, contact, held, files, steps, sheetOf };
}

const outlineOf = ({ id, names, isDone }: LoadedGroup & { isDone: boolean }, { language }: Context) => ({
  id,
  name: localize(names, language),
  isDone,
});

/** The steps, and the one asked for, or else the first that is not done, or else the result. */
export const getRegistration = defineOperation({
  needs: "answers:list",
  input: whose.extend({ step: optional(anyText(40)) }),

  async run(context, input) {
    const { contact, steps, held, files, sheetOf } = await loadProgress(context.db, context, input.contactId);
    const snapshot = await findLatestSnapshot(context.db, contact.id);
    const named = steps.find((step) => step.id === input.step);
    const unfinished = input.step === "result" && snapshot ? undefined : steps.find(({ isDone }) => !isDone);
    const current = named ?? unfinished ?? (snapshot ? null : steps.at(-1)) ?? null;

    return {
      contact: { id: contact.id, name: contact.name, type: contact.type },
      steps: steps.map((step) => outlineOf(step, context)),
      hasResult: snapshot !== null,
      isOutdated: snapshot !== null && !isOfAnswers(snapshot, snapshot.matrix, held),
      result: snapshot && !current ? describeResult(context, snapshot) : null,
      step: current && {
        ...outlineOf(current, context),
        description: current.descriptionTranslations[context.language] ?? current.description,
        icon: current.icon,
        // The pages' policy loads no picture from another site.
        image: toLocalPath(imageOf(current)),
        form: describeForm(context, sheetOf(current)),
        files: filesOf(files, current.asked),
      },
    };
  },
});

export type RegistrationView = ResultOf<typeof getRegistration>;

/** Every step with its answers, for reading. */
export const listStepAnswers = defineOperation({
  needs: "answers:list",
  input: whose,

  async run(context, { contactId }) {
    const { steps, files, sheetOf } = await loadProgress(context.db, context, contactId);
    return steps.map((step) => ({
      ...outlineOf(step, context),
      rows: wordSheet(context, sheetOf(step)),
      files: filesOf(files, step.asked),
    }));
  },
});

/** For the portal's home. A customer who never began is not asked to. */
export const getOwnProgress = defineOperation({
  needs: "portal",
  input: noInput,

  async run(context) {
    const { contact, steps } = await loadProgress(context.db, context);
    const done = steps.filter(({ isDone }) => isDone).length;
    if (steps.length === 0 || (contact.type === "customer" && done === 0)) return null;
    return { done, total: steps.length, hasResult: contact.verdict !== null };
  },
});

/** Saving the last step, or changing an answer afterwards, stores a result. Nothing else does by itself. */
export const saveStep = defineOperation({
  needs: "answers:update",
  input: whose.extend({ groupId: id, answers: sentAnswers, base: formBase }),

  run: (context, { groupId, answers, base, ...input }) =>
    transact(context.db, async (tx) => {
      const contact = await lockVisibleContact(
        tx,
        context.actor,
        contactIdOf(context.actor, input.contactId),
        "update",
      );
      const contactId = contact.id;
      requireNotArchived(contact);
      const { groups, sheetOf } = await loadProgress(tx, context, contactId);
      const group = found(groups.filter((each) => each.id === groupId));

      const hasChanged = await saveAnswers(
        tx,
        context,
        { contact },
        sheetOf(group),
        onlyEdited(answers, base),
      );
      await tx.insert(savedSteps).values({ contactId, groupId, at: context.now() }).onConflictDoNothing();
      if (hasChanged)
        await recordEvent(tx, context, { type: "answers.stepSaved", contactId, ratingGroupId: groupId });

      const { steps, matrix, held } = await loadProgress(tx, context, contactId);
      const waiting = steps.filter(({ isDone }) => !isDone);
      const latest = await findLatestSnapshot(tx, contactId);
      const isScored =
        latest?.score.verdict !== "incomplete" && latest && isOfAnswers(latest, latest.matrix, held);
      if (waiting.length === 0 && (hasChanged || !isScored))
        await assess(tx, context, contactId, matrix, held);

      const later = waiting.find(
        (step) => groups.findIndex((each) => each.id === step.id) > groups.indexOf(group),
      );
      return { contactId, next: (later ?? waiting[0])?.id ?? "result" };
    }),
});
