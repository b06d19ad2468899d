/** What a condition can ask. Each is SQL on a row of `contacts`, so one run and a dry run of thousands agree. */
import { and, eq, exists, gt, inArray, isNull, lt, or, sql, type SQL, type SQLWrapper } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import { chats } from "~db/schema/chats";
import { contacts, contactTags } from "~db/schema/contacts";
import { contracts, instalments } from "~db/schema/contracts";
import { documents } from "~db/schema/documents";
import { leadStages } from "~db/schema/leads";
import { meetings } from "~db/schema/meetings";
import { proceedings, steps } from "~db/schema/proceedings";
import { users } from "~db/schema/users";
import { folded, subquery } from "~db/sql";
import type { Condition } from "~db/workflow-definition";
import type { Need } from "~/access/actor";
import { today, type Context } from "~/access/operation.server";
import { matchAnswers, type AnswerOperator } from "~/features/answers/filter.server";
import { isUnpaid } from "~/features/contracts/records.server";
import { loadQuestions } from "~/features/questions/catalogue.server";
import { fold } from "~/platform/words";
import type { ListName } from "./choices.server";

/** What set the run off, as jsonb, and when. */
interface Moment {
  occasion: SQLWrapper;
  since: SQLWrapper;
}

interface Asked extends Moment {
  context: Context;
  value: string;
}

type Field = { needs: Need } & (
  | { type: "choice"; list: ListName; match: (asked: Asked) => SQL | undefined }
  | { type: "text" | "flag"; match: (asked: Asked) => SQL | undefined }
  | { type: "number"; measure: (asked: Asked) => SQLWrapper }
);

const idIn = ({ occasion }: Moment, name: string): SQL => sql`(${occasion} ->> ${name})::uuid`;

const has = (contactId: AnyPgColumn, ...where: (SQL | undefined)[]): SQL =>
  exists(
    subquery
      .select({ one: sql`1` })
      .from(contactId.table)
      .where(and(eq(contactId, contacts.id), ...where)),
  );

/** The proceeding that the occasion is about, or else any that is open. */
function isInPlay(asked: Asked): SQL {
  const proceedingId = idIn(asked, "proceedingId");
  return sql`coalesce(${proceedings.id} = ${proceedingId}, ${proceedings.status} = 'open')`;
}

const proceedingsWhere = (where: SQL) =>
  subquery
    .select({ id: proceedings.id })
    .from(proceedings)
    .where(and(eq(proceedings.contactId, contacts.id), where));

const firstStage = subquery
  .select({ id: leadStages.id })
  .from(leadStages)
  .where(eq(leadStages.kind, "open"))
  .orderBy(leadStages.position, leadStages.id)
  .limit(1);

const detail = (column: AnyPgColumn, list: ListName, needs: Need = "customers:list"): Field => ({
  needs,
  type: "choice",
  list,
  match: ({ value }) => eq(column, value),
});

const conditionFields = {
  type: detail(contacts.type, "types"),
  stage: {
    needs: "customers:list",
    type: "choice",
    list: "stages",
    match: ({ value }) =>
      and(eq(contacts.type, "lead"), sql`coalesce(${contacts.stageId}, ${firstStage}) = ${value}`),
  },
  source: detail(contacts.sourceId, "sources"),
  adviser: {
    needs: "customers:list",
    type: "choice",
    list: "advisers",
    match: ({ value }) => (value === "nobody" ? isNull(contacts.assignedTo) : eq(contacts.assignedTo, value)),
  },
  tag: {
    needs: "customers:list",
    type: "text",
    match: ({ value }) => has(contactTags.contactId, eq(contactTags.tag, value.toLowerCase())),
  },
  city: {
    needs: "customers:list",
    type: "text",
    match: ({ value }) => sql`${folded(contacts.city)} = ${fold(value)}`,
  },
  language: detail(contacts.language, "languages"),
  nationality: detail(contacts.nationality, "countries"),
  age: {
    needs: "customers:list",
    type: "number",
    measure: ({ context }) => sql`extract(year from age(${today(context)}::date, ${contacts.birthDate}))`,
  },
  hasAccount: {
    needs: "customers:list",
    type: "flag",
    match: () => has(users.contactId, isNull(users.deactivatedAt)),
  },
  score: { needs: "answers:list", type: "number", measure: () => contacts.score },
  verdict: detail(contacts.verdict, "verdicts", "answers:list"),
  proceeding: {
    needs: "proceedings:list",
    type: "choice",
    list: "anyProceedings",
    match: (asked) =>
      has(
        proceedings.contactId,
        isInPlay(asked),
        asked.value === "any" ? undefined : eq(proceedings.templateId, asked.value),
      ),
  },
  step: {
    needs: "proceedings:list",
    type: "choice",
    list: "steps",
    match: (asked) =>
      has(
        steps.contactId,
        eq(steps.name, asked.value),
        inArray(steps.proceedingId, proceedingsWhere(isInPlay(asked))),
        sql`coalesce(${steps.id} = ${idIn(asked, "stepId")}, ${steps.status} = 'active')`,
      ),
  },
  outcome: {
    needs: "proceedings:list",
    type: "choice",
    list: "outcomes",
    match: (asked) =>
      has(
        proceedings.contactId,
        sql`${proceedings.outcome} = ${asked.value}`,
        sql`coalesce(${proceedings.id} = ${idIn(asked, "proceedingId")}, true)`,
      ),
  },
  documentType: {
    needs: "documents:list",
    type: "choice",
    list: "documentTypes",
    match: (asked) =>
      has(
        documents.contactId,
        eq(documents.id, idIn(asked, "documentId")),
        eq(documents.typeId, asked.value),
      ),
  },
  owesDocuments: {
    needs: "documents:list",
    type: "flag",
    match(asked) {
      const started = subquery
        .select({ id: steps.id })
        .from(steps)
        .where(
          and(eq(steps.status, "active"), inArray(steps.proceedingId, proceedingsWhere(isInPlay(asked)))),
        );
      return has(
        documents.contactId,
        inArray(documents.status, ["requested", "rejected"]),
        or(isNull(documents.stepId), inArray(documents.stepId, started)),
      );
    },
  },
  isOverdue: {
    needs: "contracts:list",
    type: "flag",
    match({ context }) {
      const late = subquery
        .select({ id: instalments.id })
        .from(instalments)
        .where(
          and(eq(instalments.contractId, contracts.id), lt(instalments.dueOn, today(context)), isUnpaid),
        );
      return has(contracts.contactId, eq(contracts.status, "accepted"), exists(late));
    },
  },
  hasMeeting: {
    needs: "meetings:list",
    type: "flag",
    match: ({ context }) =>
      has(meetings.contactId, gt(meetings.startsAt, context.now()), isNull(meetings.cancelledAt)),
  },
  hasWritten: {
    needs: "chats:list",
    type: "flag",
    match: ({ since }) => has(chats.contactId, gt(chats.lastInboundAt, since)),
  },
} satisfies Record<string, Field>;

type FieldName = keyof typeof conditionFields;

export const fieldNames = Object.keys(conditionFields) as FieldName[];

/** Undefined for a condition on an answer. */
export const fieldOf = ({ field }: Pick<Condition, "field">): Field | undefined =>
  fieldNames.includes(field as FieldName) ? conditionFields[field as FieldName] : undefined;

export const needOf = (condition: Pick<Condition, "field">): Need =>
  fieldOf(condition)?.needs ?? "answers:list";

async function matchAnswer(context: Context, { questionId, operator, value }: Condition) {
  const question = (await loadQuestions(context.db)).find(({ id }) => id === questionId);
  const positive = (operator === "isNot" ? "is" : operator) as AnswerOperator;
  return question && matchAnswers(context, { question: question.code, operator: positive, answer: value });
}

/** Never null. What is not on file is not the value, and is neither above nor below it. */
async function matchCondition(context: Context, condition: Condition, moment: Moment): Promise<SQL<boolean>> {
  const { operator, value } = condition;
  const field = fieldOf(condition);
  const asked = { ...moment, context, value };
  if (field?.type === "number")
    return sql`(${field.measure(asked)} ${sql.raw(operator === "atLeast" ? ">=" : "<=")} ${value}::text::numeric) is true`;

  const holds = (field ? field.match(asked) : await matchAnswer(context, condition)) ?? sql`false`;
  return operator === "isNot" ? sql`(${holds}) is not true` : sql`(${holds}) is true`;
}

/** The place of the first condition that does not hold, or null when all do. */
export async function findUnmet(
  context: Context,
  conditions: Condition[],
  moment: Moment,
): Promise<SQL<number | null>> {
  const cases: SQL[] = [];
  for (const [place, condition] of conditions.entries())
    cases.push(
      sql`when not (${await matchCondition(context, condition, moment)}) then ${sql.raw(`${place}`)}`,
    );
  return cases.length > 0 ? sql`(case ${sql.join(cases, sql` `)} end)` : sql`null::int`;
}
