import { eq, sql } from "drizzle-orm";
import { contacts } from "~db/schema/contacts";
import { users } from "~db/schema/users";
import { can } from "~/access/actor";
import { defineOperation } from "~/access/operation.server";
import { loadSources, loadStages, stageOf } from "~/features/contacts/pipeline.server";
import { anyText, optional } from "~/platform/input/fields.server";
import { limits } from "~/platform/limits";
import { leadFilters, matchLeads, standingOf } from "./list-leads.server";

const cardsPerColumn = 8;

/** Each column has its count and its best scores, or by default its latest arrivals, which keeps a moved card in sight. */
export const getLeadBoard = defineOperation({
  needs: "customers:list",
  input: leadFilters.extend({ sort: optional(anyText(40)) }),

  async run(context, input) {
    const { db } = context;
    const [stages, sources] = await Promise.all([loadStages(context), loadSources(context)]);
    const isByScore = input.sort === "score,desc" && can(context.actor, "answers:list");
    const rank = isByScore ? contacts.scoreKey : sql`coalesce(${contacts.stageSince}, ${contacts.createdAt})`;
    // An index serves each column of the whole firm. Any narrower set of leads is better found once.
    const isWholeFirm = can(context.actor, "customers:all") && !input.q && !isByScore;
    const tops = [null, ...stages.map(({ id }) => id)].map((stageId) => {
      const inStage = sql`from leads where ${stageId ? sql`stage_id = ${stageId}` : sql`stage_id is null`}`;
      return sql`(select id, rank, (select count(*)::int from (select ${inStage} limit ${limits.countedRows + 1}) as counted)
        ${inStage} order by stage_id desc, rank desc, id desc limit ${cardsPerColumn})`;
    });
    const shown = sql`(
      with leads (id, stage_id, rank) as ${isWholeFirm ? sql`not` : undefined} materialized (
        select ${contacts.id}, ${contacts.stageId}, ${rank} from ${contacts} where ${await matchLeads(context, stages, input)}
      ) ${sql.join(tops, sql` union all `)}
    ) as shown (id, rank, total)`;
    const rows = await db
      .select({ lead: contacts, owner: users.name, total: sql<number>`shown.total` })
      .from(contacts)
      .innerJoin(shown, sql`shown.id = ${contacts.id}`)
      .leftJoin(users, eq(users.id, contacts.assignedTo))
      .orderBy(sql`shown.rank desc, shown.id desc`);

    // A firm with no open stage still has leads, and they get a column of no stage.
    return (stageOf(stages, null) ? stages : [null, ...stages]).map((stage) => {
      const inIt = rows.filter(({ lead }) => stageOf(stages, lead.stageId) === stage);
      // The first column also holds the leads that have no stage.
      const total = [...new Map(inIt.map((row) => [row.lead.stageId, row.total])).values()].reduce(
        (sum, part) => sum + part,
        0,
      );
      return {
        stage,
        total: Math.min(total, limits.countedRows),
        totalIsCapped: total > limits.countedRows,
        cards: inIt.slice(0, cardsPerColumn).map(({ lead, owner }) => ({
          id: lead.id,
          name: lead.name,
          owner,
          source: sources.find(({ id }) => id === lead.sourceId)?.name ?? null,
          lostReason: lead.lostReason,
          standing: standingOf(context, lead),
          since: (lead.stageSince ?? lead.createdAt).toISOString(),
          isArchived: lead.archivedAt !== null,
        })),
      };
    });
  },
});
