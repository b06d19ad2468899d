import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { only, type Transaction } from "~db/client.server";
import { scoreRules, type Band, type RuleDefinition } from "~db/schema/rating";
import { defineOperation, type Context } from "~/access/operation.server";
import { loadQuestions, type Question } from "~/features/questions/catalogue.server";
import { applyConditionChange, conditionChange } from "~/features/questions/edit-condition.server";
import { readNumber, optionalNumber } from "~/features/questions/editing.server";
import { id, optional, text } from "~/platform/input/fields.server";
import { optionalTranslations, requiredTranslations } from "~/platform/input/translations.server";
import { conflict, found, invalidField, notFound } from "~/platform/refusal";
import { ruleKindOf } from "../rule-kinds";
import { changeGroup, oneGroup, readPoints } from "./groups.server";

const oneRule = oneGroup.extend({ ruleId: id });
const anyRule = oneGroup.extend({ ruleId: optional(id) });

const isRule = (groupId: string, ruleId: string) =>
  and(eq(scoreRules.groupId, groupId), eq(scoreRules.id, ruleId));

const findRule = async (tx: Transaction, groupId: string, ruleId: string) =>
  found(await tx.select().from(scoreRules).where(isRule(groupId, ruleId)));

async function storeRule(
  tx: Transaction,
  ruleId: string | null | undefined,
  rule: Omit<typeof scoreRules.$inferInsert, "id">,
) {
  const stored = ruleId
    ? found(await tx.update(scoreRules).set(rule).where(isRule(rule.groupId, ruleId)).returning())
    : only(await tx.insert(scoreRules).values(rule).returning());
  return { groupId: rule.groupId, ruleId: stored.id, isNew: !ruleId };
}

const byRow = z.record(z.string(), optionalNumber).default({});
type ByRow = z.output<typeof byRow>;

function readBands(context: Context, isAge: boolean, starts: ByRow, points: ByRow): Band[] {
  const bands: Band[] = [];
  for (const row of Object.keys({ ...starts, ...points })) {
    const from = readNumber(context, `from.${row}`, starts[row], isAge ? 130 : undefined);
    const worth = readPoints(context, `points.${row}`, points[row]);
    if (from === null && worth === null) continue;
    if (from === null || worth === null)
      throw invalidField(`${from === null ? "from" : "points"}.${row}`, "input.required");
    if (isAge && !Number.isInteger(from)) throw invalidField(`from.${row}`, "input.wholeNumber");
    if (bands.some((band) => band.from === from)) throw invalidField(`from.${row}`, "rating.bandRepeated");
    bands.push({ from, points: worth });
  }
  return bands.sort((one, other) => one.from - other.from);
}

function readDefinition(
  context: Context,
  { code: question, type, options }: Question,
  starts: ByRow,
  sent: ByRow,
): RuleDefinition {
  const kind = ruleKindOf[type];
  if (!kind) throw invalidField("question", "input.notFound");
  if (kind !== "options") return { kind, question, bands: readBands(context, kind === "age", starts, sent) };

  const codes = type === "yes_no" ? ["true", "false"] : options.map(({ code }) => code);
  const points = codes.map((code) => [code, readPoints(context, `points.${code}`, sent[code]) ?? 0] as const);
  return { kind, question, points: Object.fromEntries(points.filter(([, worth]) => worth !== 0)) };
}

/** Points for the answer to one question: by option, by band or by age, as its type has it. */
export const saveQuestionRule = defineOperation({
  needs: "rating:manage",
  input: anyRule.extend({
    question: text(60),
    names: optionalTranslations(120),
    cap: optionalNumber,
    from: byRow,
    points: byRow,
  }),

  run: (context, { groupId, ruleId, names, ...input }) =>
    changeGroup(context, groupId, async (tx) => {
      const question = found(
        (await loadQuestions(tx)).filter(({ code, archivedAt }) => code === input.question && !archivedAt),
      );
      const definition = readDefinition(context, question, input.from, input.points);
      const isEmpty =
        Object.keys(
          "bands" in definition ? definition.bands : "points" in definition ? definition.points : {},
        ).length === 0;
      if (isEmpty) throw conflict("rating.noPoints");
      return storeRule(tx, ruleId, {
        groupId,
        names,
        definition,
        cap: readPoints(context, "cap", input.cap),
      });
    }),
});

/** Points, or a gate, that hang on a condition. The condition itself is built by `editRuleCondition`. */
export const saveConditionRule = defineOperation({
  needs: "rating:manage",
  input: anyRule.extend({
    kind: z.enum(["combination", "gate"]),
    names: requiredTranslations(200),
    points: optionalNumber,
  }),

  run: (context, { groupId, ruleId, kind, names, ...input }) =>
    changeGroup(context, groupId, async (tx) => {
      const before = ruleId ? (await findRule(tx, groupId, ruleId)).definition : null;
      const condition =
        before && "condition" in before ? before.condition : { match: "all" as const, tests: [] };
      if (kind === "gate") return storeRule(tx, ruleId, { groupId, names, definition: { kind, condition } });

      const points = readPoints(context, "points", input.points);
      if (points === null) throw invalidField("points", "input.required");
      return storeRule(tx, ruleId, { groupId, names, definition: { kind, condition, points } });
    }),
});

export const editRuleCondition = defineOperation({
  needs: "rating:manage",
  input: oneRule.extend(conditionChange.shape),

  run: (context, { groupId, ruleId, ...change }) =>
    changeGroup(context, groupId, async (tx) => {
      const { definition } = await findRule(tx, groupId, ruleId);
      if (!("condition" in definition)) throw notFound();
      const condition = applyConditionChange(context, await loadQuestions(tx), definition.condition, change);
      await tx
        .update(scoreRules)
        .set({ definition: { ...definition, condition } })
        .where(isRule(groupId, ruleId));
    }),
});

export const deleteRule = defineOperation({
  needs: "rating:manage",
  input: oneRule,

  run: (context, { groupId, ruleId }) =>
    changeGroup(context, groupId, async (tx) => {
      await tx.delete(scoreRules).where(isRule(groupId, ruleId));
    }),
});
