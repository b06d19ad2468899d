import { and, eq, inArray, or } from "drizzle-orm";
import { repoint } from "~db/repoint";
import { answers } from "~db/schema/answers";
import { contacts } from "~db/schema/contacts";
import type { FilePart } from "~/access/file-part.server";
import { visibleTo } from "~/access/visibility.server";
import { loadQuestions } from "~/features/questions/catalogue.server";
import { wordAnswer } from "~/features/questions/wording.server";
import { localize } from "~/i18n/languages";
import { inOneLine } from "~/platform/one-line";
import { found } from "~/platform/refusal";
import { removeAnswers } from "./records.server";

const concerns = (contactIds: string[]) =>
  or(inArray(answers.contactId, contactIds), inArray(answers.aboutContactId, contactIds));

export const answerPart: FilePart = {
  tables: [answers],

  /** Of two answers to one question, the newer remains. Those of an entry follow it, by their foreign key. */
  async merge(tx, merge) {
    const { sourceId, targetId } = merge;
    const rows = await tx
      .select()
      .from(answers)
      .where(concerns([sourceId, targetId]))
      .orderBy(answers.at, answers.id);
    const slotOf = ({ contactId, aboutContactId, entryId, questionId }: (typeof rows)[number]): string =>
      [contactId, aboutContactId, entryId, questionId].join().replaceAll(sourceId, targetId);
    const newest = new Map(rows.map((row) => [slotOf(row), row]));
    const outdated = rows.filter((row) => newest.get(slotOf(row)) !== row).map(({ id }) => id);

    await removeAnswers(tx, inArray(answers.id, outdated));
    await repoint(tx, merge, answers.contactId, answers.aboutContactId);
  },

  erase: (tx, contactIds) => removeAnswers(tx, concerns(contactIds)),

  sections: [
    {
      name: "answers",
      needs: "answers:list",
      async list(context, contactId) {
        const { db, actor, language } = context;
        const questions = await loadQuestions(db);
        const rows = await db
          .select({ answer: answers, about: contacts.name })
          .from(answers)
          .innerJoin(contacts, eq(contacts.id, answers.aboutContactId))
          .where(
            and(
              concerns([contactId]),
              visibleTo(actor, answers.contactId),
              visibleTo(actor, answers.aboutContactId),
            ),
          )
          .orderBy(answers.aboutContactId, answers.entryId, answers.id);

        return rows.map(({ answer: { questionId, aboutContactId, entryId, value, fileId, at }, about }) => {
          const question = found(questions.filter(({ id }) => id === questionId));
          const worded = `${localize(question.labels, language)}: ${wordAnswer(context, question, value.is)}`;
          return {
            record: { about, question: question.code, entryId, value: value.is, at },
            text: inOneLine(aboutContactId !== contactId && about, worded),
            fileIds: [fileId],
          };
        });
      },
    },
  ],
};
