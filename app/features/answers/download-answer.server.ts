import { and, eq, exists, isNull, or, sql } from "drizzle-orm";
import { z } from "zod";
import { answers } from "~db/schema/answers";
import { contactModules, moduleEntries, moduleQuestions } from "~db/schema/modules";
import { groupQuestions } from "~db/schema/rating";
import { subquery } from "~db/sql";
import { isStaff } from "~/access/actor";
import { defineOperation } from "~/access/operation.server";
import { visibleTo } from "~/access/visibility.server";
import { downloadFields, releaseFile } from "~/platform/files/views.server";
import { id } from "~/platform/input/fields.server";
import { found, notFound } from "~/platform/refusal";

const isRegistration = and(
  isNull(answers.entryId),
  exists(subquery.select().from(groupQuestions).where(eq(groupQuestions.questionId, answers.questionId))),
);

const isInCustomersModule = exists(
  subquery
    .select({ one: sql`1` })
    .from(moduleQuestions)
    .innerJoin(contactModules, eq(contactModules.id, moduleQuestions.moduleId))
    .leftJoin(moduleEntries, eq(moduleEntries.id, answers.entryId))
    .where(
      and(
        eq(moduleQuestions.questionId, answers.questionId),
        eq(contactModules.audience, "customer"),
        isNull(contactModules.archivedAt),
        sql`case when ${contactModules.isRepeating} then ${moduleEntries.moduleId} = ${contactModules.id}
          else ${answers.entryId} is null end`,
      ),
    ),
);

export const downloadAnswer = defineOperation({
  needs: "answers:list",
  input: z.object({ answerId: id, ...downloadFields }),

  async run(context, { answerId, ...options }) {
    const { db, actor } = context;
    const isTheirsToRead = isStaff(actor)
      ? visibleTo(actor, answers.aboutContactId)
      : or(isRegistration, isInCustomersModule);
    const { fileId, contactId } = found(
      await db
        .select()
        .from(answers)
        .where(and(eq(answers.id, answerId), visibleTo(actor, answers.contactId), isTheirsToRead)),
    );
    if (!fileId) throw notFound();
    return releaseFile(context, { fileId, contactId }, options);
  },
});
