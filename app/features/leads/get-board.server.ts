import { eq, lte, sql } from "drizzle-orm";
import { contacts } from "~db/schema/contacts";
import { users } from "~db/schema/users";
import { can } from "~/access/actor";
import { defineOperation } from "~/access/operation.server";
import { loadSources, loadStages, stageOf } from "~/features/contacts/pipeline.server";
import { anyText, optional } from "~/platform/input/fields.server";
import { leadFilters, matchLeads, standingOf } from "./list-leads.server";

const cardsPerColumn = 8;

/** Each column has its count and its best scores, or by default its latest arrivals, which keeps a moved card in sight. */
export const getLeadBoard = defineOperation({
  needs: "customers:list",
  input: leadFilters.extend({ sort: optional(anyText(40)) }),

  async run(context, input) {
    const { db } = context;
    const [stages, sources] = await Promise.all([loadStages(context), loadSources(context)]);
    const column = sql`coalesce(${contacts.stageId}, ${stageOf(stages, null)?.id ?? null}::uuid)`;
    const since = sql`coalesce(${contacts.stageSince}, ${contacts.createdAt})`;
    const isByScore = input.sort === "score,desc" && can(context.actor, "answers:list");
    const rank = isByScore ? contacts.scoreKey : since;
    const ranked = db
      .select({
        id: contacts.id,
        place:
          sql<number>`row_number() over (partition by ${column} order by ${rank} desc, ${contacts.id} desc)`.as(
            "place",
          ),
        total: sql<number>`(count(*) over (partition by ${column}))::int`.as("total"),
      })
      .from(contacts)
      .where(await matchLeads(context, stages, input))
      .as("ranked");
    const rows = await db
      .select({ lead: contacts, owner: users.name, total: ranked.total })
      .from(ranked)
      .innerJoin(contacts, eq(contacts.id, ranked.id))
      .leftJoin(users, eq(users.id, contacts.assignedTo))
      .where(lte(ranked.place, cardsPerColumn))
      .orderBy(ranked.place);

    // A firm with no open stage still has leads, and they get a column of no stage.
    return (stageOf(stages, null) ? stages : [null, ...stages]).map((stage) => {
      const inIt = rows.filter(({ lead }) => stageOf(stages, lead.stageId) === stage);
      return {
        stage,
        total: inIt[0]?.total ?? 0,
        cards: inIt.map(({ lead, owner }) => ({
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
