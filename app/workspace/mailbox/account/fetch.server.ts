/** Brings new mail from a person's server, and changes nothing there. */
import { and, eq, inArray, lte, sql } from "drizzle-orm";
import type { FetchMessageObject, ImapFlow } from "imapflow";
import { z } from "zod";
import { fetchedMails, mailAccounts } from "~db/schema/mailbox";
import { users } from "~db/schema/users";
import { subquery } from "~db/sql";
import { isSwitchedOn } from "~/access/workspace.server";
import { isActiveStaff } from "~/features/users/staff.server";
import { minutesFrom } from "~/platform/days";
import { keepFile } from "~/platform/files/keep.server";
import { receiveUpload } from "~/platform/files/upload.server";
import { getFirm } from "~/platform/firm.server";
import { log } from "~/platform/log.server";
import { defineJob } from "~/platform/queue/jobs.server";
import type { Services } from "~/platform/runtime.server";
import { transact } from "~/platform/transact.server";
import { keepProblem, type ProblemCode } from "../problems.server";
import { arrivalKey, insertMail, noteArrival, type Attached } from "../records.server";
import { readMessage } from "./read-message.server";
import { longestMailBytes, problemOf, withImap, type AccountRow } from "./servers.server";

/** How far back the first reading of a folder goes. */
const firstMails = 1000;
const everyMinutes = 2;
/** Longer than any fetch. If its worker dies, an account is simply due again after this. */
const claimMinutes = 10;
const longestWaitMinutes = 6 * 60;

interface Fetch {
  services: Services;
  account: AccountRow;
  client: ImapFlow;
  until: Date;
}

type Folder = "inbox" | "sent";

/** Every connecting seals the password anew, so this is false once the account has been replaced. */
const isStill = ({ ownerId, sealedPassword }: AccountRow) =>
  and(eq(mailAccounts.ownerId, ownerId), eq(mailAccounts.sealedPassword, sealedPassword));

/** Answers what went wrong, if anything. What it has no time for is due at once. */
export async function fetchAccount(
  services: Services,
  account: AccountRow,
  { seconds }: { seconds: number },
): Promise<ProblemCode | null> {
  const { db, settings, now } = services;
  try {
    const isComplete = await withImap(settings, account, async (client) => {
      const fetch = { services, account, client, until: minutesFrom(now(), seconds / 60) };
      const sent = (await client.list()).find(({ specialUse }) => specialUse === "\\Sent");
      return (await fetchFolder(fetch, "INBOX", "inbox")) && (!sent || fetchFolder(fetch, sent.path, "sent"));
    });
    const dueAt = minutesFrom(now(), isComplete ? everyMinutes : 0);
    await db
      .update(mailAccounts)
      .set({ checkedAt: now(), dueAt, failures: 0, problem: null })
      .where(isStill(account));
    return null;
  } catch (error) {
    const problem = problemOf(error);
    log.warn({ userId: account.ownerId, problem, error }, "Could not fetch a person's mail.");
    const failures = account.failures + 1;
    // Ever more seldom, since a server locks an account that keeps giving an old password.
    const dueAt = minutesFrom(now(), Math.min(everyMinutes * 2 ** failures, longestWaitMinutes));
    await db
      .update(mailAccounts)
      .set({ dueAt, failures, problem: keepProblem(problem) })
      .where(isStill(account));
    return problem;
  }
}

/** Answers whether it reached the folder's end. */
async function fetchFolder(fetch: Fetch, path: string, folder: Folder): Promise<boolean> {
  const { services, account, client, until } = fetch;
  const opened = await client.mailboxOpen(path, { readOnly: true });
  const uidValidity = String(opened.uidValidity);
  const cursor = account.cursors[folder];
  const lastUid = cursor?.uidValidity === uidValidity ? cursor.lastUid : null;
  if (opened.exists === 0) return true;

  const range = `${lastUid === null ? Math.max(opened.exists - firstMails, 0) + 1 : lastUid + 1}:*`;
  const query = { uid: true, size: true, flags: true, internalDate: true };
  const listed = await client.fetchAll(range, query, { uid: lastUid !== null });
  // A range that ends in * always holds the last mail, however old.
  const fresh = listed.filter(({ uid }) => uid > (lastUid ?? 0)).sort((one, other) => one.uid - other.uid);

  for (const entry of fresh) {
    await keepMessage(fetch, entry, folder);
    const moved = JSON.stringify({ [folder]: { uidValidity, lastUid: entry.uid } });
    const { count } = await services.db
      .update(mailAccounts)
      .set({ cursors: sql`${mailAccounts.cursors} || ${moved}::text::jsonb` })
      .where(isStill(account));
    if (count === 0 || services.now() > until) return false;
  }
  return true;
}

async function keepMessage(
  { services, account, client }: Fetch,
  entry: FetchMessageObject,
  folder: Folder,
): Promise<void> {
  const { db, files, now } = services;
  const { ownerId } = account;
  const isTooLarge = (entry.size ?? 0) > longestMailBytes;
  const fetched = await client.fetchOne(
    String(entry.uid),
    isTooLarge ? { headers: true } : { source: true },
    { uid: true },
  );
  const source = fetched && (fetched.source ?? fetched.headers);
  // Either it was deleted meanwhile, or the connection has gone and the cursor must not pass it.
  if (!source) return client.usable ? undefined : Promise.reject(new Error("The connection was closed"));

  const arrivedAt = new Date(entry.internalDate ?? "");
  const { identity, mail, attachments } = await readMessage(source, arrivedAt < now() ? arrivedAt : now());
  const key = arrivalKey(folder, identity);
  if (await db.$count(fetchedMails, and(eq(fetchedMails.ownerId, ownerId), eq(fetchedMails.key, key))))
    return;

  const uploads = await Promise.all(
    attachments.map(async ({ name, content, contentId }) => ({
      contentId,
      upload: await receiveUpload(files, name, content, Infinity),
    })),
  );
  await transact(db, async (tx) => {
    if (!(await noteArrival(tx, ownerId, key))) return;
    const attached: Attached[] = [];
    for (const { upload, contentId } of uploads)
      attached.push({ fileId: await keepFile(tx, upload, now()), contentId });
    const marks = {
      unread: folder === "inbox" && !entry.flags?.has("\\Seen"),
      starred: entry.flags?.has("\\Flagged"),
    };
    const problem = isTooLarge ? keepProblem("tooLargeToFetch") : mail.problem;
    await insertMail(tx, { ...mail, ...marks, ownerId, folder, problem }, attached);
  });
}

async function claimDueAccount({ db, now }: Services): Promise<AccountRow | undefined> {
  const active = subquery.select({ id: users.id }).from(users).where(isActiveStaff);
  const longestDue = subquery
    .select({ ownerId: mailAccounts.ownerId })
    .from(mailAccounts)
    .where(and(lte(mailAccounts.dueAt, now()), inArray(mailAccounts.ownerId, active)))
    .orderBy(mailAccounts.dueAt)
    .limit(1)
    .for("no key update", { skipLocked: true });
  const claim = { dueAt: minutesFrom(now(), claimMinutes) };
  return (
    await db.update(mailAccounts).set(claim).where(eq(mailAccounts.ownerId, longestDue)).returning()
  )[0];
}

export const fetchDueAccounts = defineJob({
  name: "fetchDueAccounts",
  payload: z.unknown(),
  schedule: "* * * * *",

  async run(services) {
    if (!isSwitchedOn({ firm: await getFirm(services.db) }, "mailbox")) return;
    // It starts none after this, so that slow servers do not fill the queue's few places.
    const end = minutesFrom(services.now(), 0.5);
    while (services.now() < end) {
      const account = await claimDueAccount(services);
      if (!account) return;
      await fetchAccount(services, account, { seconds: 20 });
    }
  },
});
