import { isDeepStrictEqual } from "node:util";
import { desc, eq } from "drizzle-orm";
import type { Database, Transaction } from "~db/client.server";
import type { Answers } from "~db/schema/questions";
import { assessments } from "~db/schema/rating";
import { users } from "~db/schema/users";
import { defineOperation, today, type Context } from "~/access/operation.server";
import { readAnswers } from "~/features/answers/records.server";
import { oneContact } from "~/features/contacts/get-contact.server";
import {
  findVisibleContact,
  lockVisibleContact,
  requireNotArchived,
  setScore,
} from "~/features/contacts/records.server";
import { labelOf, wordAnswer } from "~/features/questions/wording.server";
import { recordEvent } from "~/platform/events/record.server";
import { id, optional } from "~/platform/input/fields.server";
import { found } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { loadRegistration } from "./load-matrix.server";
import { describeResult, type Snapshot } from "./result-view.server";
import { findNextDrop, listGains, listRemedies, type Alternative } from "./scoring/advice";
import type { Matrix } from "./scoring/matrix";
import { score } from "./scoring/score";

export async function findLatestSnapshot(db: Database, contactId: string): Promise<Snapshot | null> {
  const [latest] = await db
    .select({ snapshot: assessments.snapshot })
    .from(assessments)
    .where(eq(assessments.contactId, contactId))
    .orderBy(desc(assessments.at), desc(assessments.id))
    .limit(1);
  return (latest?.snapshot as Snapshot | undefined) ?? null;
}

const readBy = ({ questions }: Matrix, held: Answers): Answers =>
  Object.fromEntries(
    Object.entries(held).filter(([code]) => questions.some((question) => question.code === code)),
  );

export const isOfAnswers = (snapshot: Snapshot | null, matrix: Matrix, held: Answers): boolean =>
  isDeepStrictEqual(snapshot?.answers, readBy(matrix, held));

/** What of a matrix decides a score. Its wording does not. */
const rulesOf = ({ approveScore, rejectScore, groups, questions }: Matrix) => ({
  approveScore,
  rejectScore,
  groups: groups.map(({ names: _names, rules, ...group }) => ({
    ...group,
    rules: rules.map(({ definition, cap }) => ({ definition, cap })),
  })),
  questions: questions.map(({ code, conditions, isRequired }) => ({ code, conditions, isRequired })),
});

/** The caller holds the contact's lock alone. */
export async function assess(
  tx: Transaction,
  context: Context,
  contactId: string,
  whole: Matrix,
  held: Answers,
) {
  const answers = readBy(whole, held);
  const shortList = 30;
  // Of a long list, such as the countries, a copy needs only the options that something names.
  const named = JSON.stringify([answers, rulesOf(whole)]);
  const questions = whole.questions.map((question) => ({
    ...question,
    options: question.options.filter(
      ({ code }, _index, { length }) => length <= shortList || named.includes(`"${code}"`),
    ),
  }));
  const matrix = { ...whole, questions };
  const asOf = today(context);
  const snapshot: Snapshot = { matrix, answers, asOf, score: score(matrix, answers, asOf) };

  const { total, verdict } = snapshot.score;
  await tx
    .insert(assessments)
    .values({ contactId, asOf, total, verdict, snapshot, madeBy: context.actor.userId, at: context.now() });
  await setScore(tx, contactId, total, verdict);
  await recordEvent(tx, context, { type: "answers.scored", contactId, total, verdict });
}

export const scoreAgain = defineOperation({
  needs: ["staff", "answers:update"],
  input: oneContact,

  run: (context, { contactId }) =>
    transact(context.db, async (tx) => {
      const contact = await lockVisibleContact(tx, context.actor, contactId, "update");
      requireNotArchived(contact);
      const { questions, matrix } = await loadRegistration(tx);
      const { held } = await readAnswers(tx, { contact }, questions);
      const latest = await findLatestSnapshot(tx, contactId);
      const isCurrent =
        latest?.asOf === today(context) &&
        isOfAnswers(latest, matrix, held) &&
        isDeepStrictEqual(rulesOf(latest.matrix), rulesOf(matrix));
      if (!isCurrent) await assess(tx, context, contactId, matrix, held);
    }),
});

/** A contact's result as their adviser sees it: the newest, or an earlier one. */
export const getAssessment = defineOperation({
  needs: ["staff", "answers:list"],
  input: oneContact.extend({ assessmentId: optional(id) }),

  async run(context, { contactId, assessmentId }) {
    const { db, actor } = context;
    const contact = await findVisibleContact(db, actor, contactId);
    const rows = await db
      .select({
        id: assessments.id,
        total: assessments.total,
        verdict: assessments.verdict,
        at: assessments.at,
        madeBy: users.name,
      })
      .from(assessments)
      .leftJoin(users, eq(users.id, assessments.madeBy))
      .where(eq(assessments.contactId, contactId))
      .orderBy(desc(assessments.at), desc(assessments.id));
    if (rows.length === 0) return null;

    const shown = found(rows.filter((row) => !assessmentId || row.id === assessmentId));
    const snapshot = found(await db.select().from(assessments).where(eq(assessments.id, shown.id)))
      .snapshot as Snapshot;
    const { questions, matrix } = await loadRegistration(db);
    const { held } = await readAnswers(db, { contact }, questions);
    return {
      id: shown.id,
      result: describeResult(context, snapshot),
      history: rows.map(({ at, ...row }) => ({ ...row, at: at.toISOString() })),
      changes: {
        rules: !isDeepStrictEqual(rulesOf(snapshot.matrix), rulesOf(matrix)),
        answers: !isOfAnswers(snapshot, snapshot.matrix, held),
        age: score(snapshot.matrix, snapshot.answers, today(context)).total !== snapshot.score.total,
      },
      ...advise(context, snapshot),
    };
  },
});

function advise(context: Context, { matrix, answers }: Snapshot) {
  const word = ({ question, answer, ...outcome }: Alternative) => ({
    question: labelOf(context, matrix.questions, question),
    answer: wordAnswer(context, found(matrix.questions.filter(({ code }) => code === question)), answer),
    ...outcome,
  });
  const asOf = today(context);
  return {
    remedies: listRemedies(matrix, answers, asOf).slice(0, 3).map(word),
    gains: listGains(matrix, answers, asOf).slice(0, 3).map(word),
    nextDrop: findNextDrop(matrix, answers, asOf),
  };
}
