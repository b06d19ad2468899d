import { and, count, desc, eq, inArray, lte, sql } from "drizzle-orm";
import { contacts } from "~db/schema/contacts";
import { proceedings } from "~db/schema/proceedings";
import { templateSteps } from "~db/schema/templates";
import { defineOperation, today, type Context } from "~/access/operation.server";
import { checkingByRow, visibleTo } from "~/access/visibility.server";
import { matchProceedings, proceedingFilters } from "./list-proceedings.server";
import { currentStep, selectProceedings, toProceedingSummary } from "./views.server";

const cardsPerColumn = 20;

/** The open proceedings of one template, by the step they are at, the most urgent first. */
export const getBoard = defineOperation({
  needs: "proceedings:list",
  input: proceedingFilters.pick({ q: true, templateId: true, assignedTo: true, due: true }),

  async run(context, filters) {
    const { db, actor } = checkingByRow(context);
    const templateId = filters.templateId ?? (await findBusiestTemplate(checkingByRow(context)));
    if (!templateId) return { templateId: null, columns: [] };

    const where = await matchProceedings(context, { ...filters, templateId, status: "open" });
    const matching = db
      .select({
        id: proceedings.id,
        stepName: currentStep.name,
        position: currentStep.position,
        dueOn: currentStep.dueOn,
      })
      .from(proceedings)
      .innerJoin(contacts, eq(contacts.id, proceedings.contactId))
      .leftJoinLateral(currentStep, sql`true`)
      .where(and(visibleTo(actor, proceedings.contactId), where))
      .as("matching");
    const ranked = db
      .select({
        id: matching.id,
        stepName: matching.stepName,
        position: matching.position,
        rank: sql<number>`row_number() over (partition by ${matching.stepName} order by ${matching.dueOn})`.as(
          "rank",
        ),
        total: sql<number>`(count(*) over (partition by ${matching.stepName}))::int`.as("total"),
      })
      .from(matching)
      .as("ranked");

    const [shown, ownSteps] = await Promise.all([
      db.select().from(ranked).where(lte(ranked.rank, cardsPerColumn)),
      db
        .select()
        .from(templateSteps)
        .where(eq(templateSteps.templateId, templateId))
        .orderBy(templateSteps.position),
    ]);
    const shownIds = shown.map(({ id }) => id);
    const rows = await selectProceedings(db, actor, inArray(proceedings.id, shownIds)).orderBy(
      currentStep.dueOn,
      proceedings.number,
    );
    const cards = rows.map((selected) => toProceedingSummary(selected, today(context)));

    // A step that the template lacks, being added by hand or renamed since, goes where its proceeding has it.
    const named = ownSteps.map(({ name, position }) => ({ stepName: name, position }));
    const others = shown.filter(({ stepName }) => !named.some((step) => step.stepName === stepName));
    const placeOf = ({ position }: { position: number | null }): number =>
      position ?? Number.MAX_SAFE_INTEGER;
    const ordered = [...others, ...named].sort((one, other) => placeOf(one) - placeOf(other));
    const columns = [...new Set(ordered.map(({ stepName }) => stepName))].map((stepName) => ({
      stepName,
      total: shown.find((row) => row.stepName === stepName)?.total ?? 0,
      cards: cards.filter((card) => (card.currentStep?.name ?? null) === stepName),
    }));
    return { templateId, columns };
  },
});

async function findBusiestTemplate({ db, actor }: Context): Promise<string | undefined> {
  const [busiest] = await db
    .select({ templateId: proceedings.templateId })
    .from(proceedings)
    .where(and(visibleTo(actor, proceedings.contactId), eq(proceedings.status, "open")))
    .groupBy(proceedings.templateId)
    .orderBy(desc(count()), proceedings.templateId)
    .limit(1);
  return busiest?.templateId;
}
