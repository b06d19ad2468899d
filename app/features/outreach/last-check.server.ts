/** What was true when a message was queued is asked again as it leaves. */
import { eq, sql, type SQL } from "drizzle-orm";
import type { Database } from "~db/client.server";
import { campaignRecipients, campaigns } from "~db/schema/campaigns";
import { contacts } from "~db/schema/contacts";
import { outreach } from "~db/schema/outreach";
import { scalar, subquery } from "~db/sql";
import type { Visit } from "~/access/operation.server";
import type { Screen } from "~/features/whatsapp/outbound/deliver.server";
import { dayIn, minutesFrom } from "~/platform/days";
import { matchKeyFor, obstacleFor } from "./obstacles.server";
import type { Channel } from "./reasons";
import { findClosure, findExcess, listCounted, lockFrequency, readRules, type Rules } from "./timing.server";

type Row = typeof outreach.$inferSelect;

/** Null for a workflow's message. */
export const campaignStatus = scalar<(typeof campaigns.$inferSelect)["status"] | null>(
  subquery
    .select({ status: campaigns.status })
    .from(campaignRecipients)
    .innerJoin(campaigns, eq(campaigns.id, campaignRecipients.campaignId))
    .where(eq(campaignRecipients.outreachId, outreach.id)),
);

export const selectLeaving = (db: Database, channel: Channel, where: SQL) =>
  db
    .select({
      row: outreach,
      campaignStatus,
      obstacle: obstacleFor(channel, outreach.purpose),
      isSameAddress: sql<boolean>`${matchKeyFor[channel]} = ${outreach.matchKey}`,
    })
    .from(outreach)
    .innerJoin(contacts, eq(contacts.id, outreach.contactId))
    .where(where);

export type Leaving = Awaited<ReturnType<typeof selectLeaving>>[number];

export async function updateOutreach(db: Database, id: string, changes: Partial<Row>): Promise<void> {
  await db.update(outreach).set(changes).where(eq(outreach.id, id));
}

/** A message that waited past its day takes a place in another's count. */
function recount({ db, firm, now }: Visit, rules: Rules, row: Row): Promise<Date | "now"> {
  return db.transaction(async (tx) => {
    await lockFrequency(tx);
    const at = now();
    const others = (await listCounted(tx, rules, firm, at, [row])).filter(({ id }) => id !== row.id);
    const later = (await findExcess(rules, firm, at, row, others)) ?? (await findClosure(rules, firm, at));
    await updateOutreach(tx, row.id, { at: later?.until ?? at, withheldFor: null });
    return later?.until ?? "now";
  });
}

/** `outreach.at` is moved to when the message may go, so it also says which are due. */
export async function checkLast(
  visit: Visit,
  rules: Rules,
  { row, ...standing }: Leaving,
  writtenAt: Date,
): ReturnType<Screen> {
  const { db, firm } = visit;
  const now = visit.now();
  const withheldFor =
    standing.campaignStatus === "cancelled"
      ? "cancelled"
      : (standing.obstacle ?? (standing.isSameAddress ? null : "addressChanged"));
  if (withheldFor) return updateOutreach(db, row.id, { withheldFor }).then(() => "never");

  if (row.at > now) return row.at;
  if (standing.campaignStatus === "paused") return minutesFrom(now, 1);
  if (row.purpose === "service") return "now";

  const isAsCounted = !row.withheldFor && dayIn(firm.timeZone, writtenAt) === dayIn(firm.timeZone, now);
  return isAsCounted && !(await findClosure(rules, firm, now)) ? "now" : recount(visit, rules, row);
}

export const screenMessage: Screen = async (tx, visit, message) => {
  const [leaving] = await selectLeaving(tx, "whatsapp", eq(outreach.messageId, message.id));
  return leaving ? checkLast({ ...visit, db: tx }, await readRules(tx), leaving, message.createdAt) : "now";
};
