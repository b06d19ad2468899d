import { and, eq, isNull, or, sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import { contacts } from "~db/schema/contacts";
import { scoreVerdicts } from "~db/vocabulary";
import { authorize, can } from "~/access/actor";
import { defineOperation, noInput, type Context } from "~/access/operation.server";
import { answerFilter, matchAnswers } from "~/features/answers/filter.server";
import { contactFilters, matchFilters } from "~/features/contacts/list-contacts.server";
import { pageContacts } from "~/features/contacts/page-contacts.server";
import { loadSources, loadStages, stageOf, type Stage } from "~/features/contacts/pipeline.server";
import type { ContactRow } from "~/features/contacts/records.server";
import { id, optional } from "~/platform/input/fields.server";
import { pagingFields, sortField } from "~/platform/paging/fields.server";

export const leadFilters = contactFilters.omit({ type: true }).extend({
  stageId: optional(z.union([z.literal("none"), id])),
  sourceId: optional(id),
  verdict: optional(z.enum(scoreVerdicts)),
  ...answerFilter,
});

function isInStage(stages: Stage[], stageId: string): SQL | undefined {
  const holdsUnmoved = stageId === (stageOf(stages, null)?.id ?? "none");
  if (stageId === "none") return holdsUnmoved ? isNull(contacts.stageId) : sql`false`;
  return or(eq(contacts.stageId, stageId), holdsUnmoved ? isNull(contacts.stageId) : undefined);
}

export async function matchLeads(context: Context, stages: Stage[], input: z.output<typeof leadFilters>) {
  const { stageId, sourceId, verdict } = input;
  if (verdict) authorize(context.actor, "answers:list");
  return and(
    await matchFilters(context, { ...input, type: "lead" }),
    await matchAnswers(context, input),
    stageId ? isInStage(stages, stageId) : undefined,
    sourceId ? eq(contacts.sourceId, sourceId) : undefined,
    verdict ? eq(contacts.verdict, verdict) : undefined,
  );
}

export const standingOf = ({ actor }: Context, { verdict, score }: Pick<ContactRow, "verdict" | "score">) =>
  verdict && can(actor, "answers:list") ? { verdict, total: score } : null;

export const listLeads = defineOperation({
  needs: "customers:list",
  input: leadFilters.extend({
    ...pagingFields,
    sort: sortField(["name", "createdAt", "score"], "createdAt,desc"),
  }),

  async run(context, input) {
    // The order alone would give the scores away.
    if (input.sort.name === "score") authorize(context.actor, "answers:list");
    const [stages, sources] = await Promise.all([loadStages(context), loadSources(context)]);
    return pageContacts(
      context,
      (scope, filters) => matchLeads(scope, stages, filters),
      input,
      (lead) => ({
        stage: stageOf(stages, lead.stageId),
        lostReason: lead.lostReason,
        source: sources.find((source) => source.id === lead.sourceId)?.name ?? null,
        standing: standingOf(context, lead),
      }),
    );
  },
});

export const listStages = defineOperation({ needs: "staff", input: noInput, run: loadStages });

export const listSources = defineOperation({ needs: "staff", input: noInput, run: loadSources });
