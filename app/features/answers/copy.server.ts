import { and, eq, inArray } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import { answers } from "~db/schema/answers";
import type { Context } from "~/access/operation.server";
import type { Question } from "~/features/questions/catalogue.server";

/** Whether two members of a family might well give the same answer. */
export const isShareable = ({ type, contactField }: Question): boolean =>
  type !== "file" && contactField !== "birthDate";

/** Fills a new entry from another of the same file. The answers were checked when they were given. */
export async function copyEntryAnswers(
  tx: Transaction,
  context: Context,
  sourceEntryId: string,
  target: { aboutContactId: string; entryId: string },
  questions: Question[],
): Promise<void> {
  const questionIds = questions.filter(isShareable).map(({ id }) => id);
  const rows = await tx
    .select({ contactId: answers.contactId, questionId: answers.questionId, value: answers.value })
    .from(answers)
    .where(and(eq(answers.entryId, sourceEntryId), inArray(answers.questionId, questionIds)));
  const given = { ...target, answeredBy: context.actor.userId, at: context.now() };
  if (rows.length > 0) await tx.insert(answers).values(rows.map((row) => ({ ...row, ...given })));
}
