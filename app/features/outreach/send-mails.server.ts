/**
 * The mails of workflows and campaigns leave by one lane, which takes one of the worker's places however many
 * wait. The others stay free for mail that someone is waiting for.
 */
import { and, eq, exists, lte, sql } from "drizzle-orm";
import { z } from "zod";
import { only, type Transaction } from "~db/client.server";
import { mails } from "~db/schema/mails";
import { outreach } from "~db/schema/outreach";
import { isAnyOf, subquery } from "~db/sql";
import { visitAsSystem, type Visit } from "~/access/operation.server";
import { openConnection, type Connection } from "~/platform/mail/smtp.server";
import {
  abandonMails,
  claimMails,
  keepBack,
  markNotTaken,
  markSent,
  type MailRow,
} from "~/platform/mail/states.server";
import { defineJob, enqueue, type Job } from "~/platform/queue/jobs.server";
import { campaignStatus, checkLast, selectLeaving, updateOutreach, type Leaving } from "./last-check.server";
import { readRules, type Rules } from "./timing.server";

/** As many as Microsoft 365 allows one account. It is also the most mails that a crash can leave in doubt. */
export const connectionCount = 3;
/** A worker that is asked to stop waits for its jobs. */
const turnMilliseconds = 10_000;

const listDue = ({ db, now }: Visit, limit: number) =>
  db
    .select({ mailId: mails.id, outreachId: outreach.id, writtenAt: mails.createdAt })
    .from(mails)
    .innerJoin(outreach, eq(outreach.mailId, mails.id))
    .where(
      and(
        eq(mails.status, "queued"),
        lte(outreach.at, now()),
        sql`${campaignStatus} is distinct from 'paused'`,
      ),
    )
    .orderBy(mails.createdAt)
    .limit(limit);

type Due = Awaited<ReturnType<typeof listDue>>[number];

/** Built once for a turn: it is asked before every wave, and takes longer to build than to run. */
const prepareStandings = ({ db }: Visit) =>
  selectLeaving(db, "email", sql`${outreach.id} = any(${sql.placeholder("ids")})`).prepare("standings");

/** Answers the ids of the mails that may go now. */
async function screen(visit: Visit, rules: Rules, wave: Due[], standings: Leaving[]): Promise<string[]> {
  const cleared: string[] = [];
  for (const { mailId, outreachId, writtenAt } of wave) {
    const leaving = standings.find(({ row }) => row.id === outreachId);
    const when = leaving && (await checkLast(visit, rules, leaving, writtenAt));
    if (when === "never") await keepBack(visit.db, eq(mails.id, mailId), "withheld");
    if (when === "now") cleared.push(mailId);
  }
  return cleared;
}

async function sendWave(
  { db, now }: Visit,
  connections: Connection[],
  wave: Due[],
  claimed: MailRow[],
): Promise<void> {
  const sent: string[] = [];
  const sendings = connections.map(async (connection, index) => {
    const mail = claimed[index];
    if (!mail) return;
    const outcome = await connection.handOver(mail);
    if (outcome.status === "sent") return void sent.push(mail.id);

    const { outreachId } = only(wave.filter(({ mailId }) => mailId === mail.id));
    await db.transaction(async (tx) => {
      const at = await markNotTaken(tx, mail, outcome, now());
      if (at) await updateOutreach(tx, outreachId, { at });
    });
  });
  await Promise.all(sendings);
  await markSent(db, isAnyOf(mails.id, sent), now());
}

async function takeTurn(visit: Visit): Promise<void> {
  const { db, settings, firm, now } = visit;
  const isOurs = exists(
    subquery.select({ id: outreach.id }).from(outreach).where(eq(outreach.mailId, mails.id)),
  );
  // Nobody else is in the lane, so whoever was sending these has died.
  await abandonMails(db, isOurs);
  const server = settings.mail;
  if (!server) return keepBack(db, isOurs, "unsent");

  const due = await listDue(visit, 1000);
  if (due.length === 0) return;
  const rules = await readRules(db);
  const standings = prepareStandings(visit);
  const ends = now().getTime() + turnMilliseconds;
  const open = () => openConnection(server, firm.companyName, { pool: true });
  const connections = await Promise.all(Array.from({ length: connectionCount }, open));
  try {
    while (due.length > 0 && now().getTime() < ends) {
      const wave = due.splice(0, connectionCount);
      const leaving = await standings.execute({ ids: wave.map(({ outreachId }) => outreachId) });
      const claimed = await claimMails(db, isAnyOf(mails.id, await screen(visit, rules, wave, leaving)));
      await sendWave(visit, connections, wave, claimed);
    }
  } finally {
    for (const connection of connections) connection.close();
  }
}

/** Its schedule finds the mails that were put off, and those that a killed worker left. */
export const sendOutreachMails: Job = defineJob({
  name: "sendOutreachMails",
  payload: z.unknown(),
  schedule: "* * * * *",

  async run(services) {
    const visit = await visitAsSystem(services);
    // The transaction only holds the lock, which Postgres frees the moment that its holder dies.
    const hadTurn = await services.db.transaction(async (tx) => {
      const lock = sql`select pg_try_advisory_xact_lock(hashtext('mail lane')) as "isFree"`;
      const { isFree } = only(await tx.execute<{ isFree: boolean }>(lock));
      if (isFree) await takeTurn(visit);
      return isFree;
    });
    // Asked after the lock is free, so that it covers the jobs that found it taken.
    if (hadTurn && (await listDue(visit, 1)).length > 0) await services.db.transaction(wakeMailLane);
  },
});

export const wakeMailLane = (tx: Transaction): Promise<void> =>
  enqueue(tx, sendOutreachMails, {}, { key: "mail lane" });
