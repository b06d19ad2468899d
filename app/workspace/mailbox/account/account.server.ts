import { eq } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "~db/client.server";
import { mailAccounts } from "~db/schema/mailbox";
import { mailSecurities } from "~db/vocabulary";
import { noInput } from "~/access/operation.server";
import { email, failWith, optional, text, verbatimText, wholeNumber } from "~/platform/input/fields.server";
import { seal } from "~/platform/keys.server";
import { enqueue } from "~/platform/queue/jobs.server";
import { conflict, invalidField } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { wordProblem } from "../problems.server";
import { define } from "../records.server";
import { fetchAccount, fetchDueAccounts } from "./fetch.server";
import { openSmtp, problemOf, withImap, type AccountRow } from "./servers.server";

export async function findAccount(db: Database, ownerId: string): Promise<AccountRow | undefined> {
  return (await db.select().from(mailAccounts).where(eq(mailAccounts.ownerId, ownerId)))[0];
}

export const getAccount = define({
  input: noInput,
  async run({ db, actor, language }) {
    const account = await findAccount(db, actor.userId);
    if (!account) return null;
    const { sealedPassword, cursors, dueAt, createdAt, checkedAt, problem, ...shown } = account;
    return { ...shown, checkedAt: checkedAt?.toISOString() ?? null, problem: wordProblem(problem, language) };
  },
});

const host = text(253)
  .toLowerCase()
  .refine(
    (value) => !value || z.regexes.hostname.test(value) || z.regexes.ipv6.test(value),
    failWith("mailbox.notAHost"),
  );
const port = optional(wholeNumber(1, 65_535));
const security = z.enum(mailSecurities);

const usualPorts = {
  imap: { tls: 993, starttls: 143, none: 143 },
  smtp: { tls: 465, starttls: 587, none: 25 },
};

const refuseAt = (hostField: string) => (error: unknown) => {
  const problem = problemOf(error);
  const isOfPassword = problem === "signInRefused" && hostField === "imapHost";
  throw invalidField(isOfPassword ? "password" : hostField, `mailbox.${problem}`);
};

/** The password is asked for every time: a kept one could otherwise be sent to any server, and read there. */
export const connectAccount = define({
  input: z.object({
    address: email,
    username: optional(text(254)),
    password: verbatimText(500).min(1),
    imapHost: host,
    imapPort: port,
    imapSecurity: security,
    smtpHost: host,
    smtpPort: port,
    smtpSecurity: security,
  }),

  async run({ db, actor, settings, rateLimits, now }, { password, ...input }) {
    await rateLimits.mailServersByUser.spend(actor.userId);
    const servers = {
      ...input,
      username: input.username ?? input.address,
      imapPort: input.imapPort ?? usualPorts.imap[input.imapSecurity],
      smtpPort: input.smtpPort ?? usualPorts.smtp[input.smtpSecurity],
      sealedPassword: await seal(settings, password),
    };
    await withImap(settings, servers, (client) => client.noop()).catch(refuseAt("imapHost"));
    await openSmtp(settings, servers)
      .then((transport) => transport.verify())
      .catch(refuseAt("smtpHost"));

    await transact(db, async (tx) => {
      const before = await findAccount(tx, actor.userId);
      const isSame = before?.imapHost === servers.imapHost && before.username === servers.username;
      const cursors = isSame ? before.cursors : {};
      const account = { ...servers, cursors, checkedAt: null, dueAt: now(), failures: 0, problem: null };
      await tx
        .insert(mailAccounts)
        .values({ ...account, ownerId: actor.userId, createdAt: now() })
        .onConflictDoUpdate({ target: mailAccounts.ownerId, set: account });
      await enqueue(tx, fetchDueAccounts, {});
    });
  },
});

/** The mail that was fetched stays. */
export const disconnectAccount = define({
  input: noInput,
  async run({ db, actor }) {
    await db.delete(mailAccounts).where(eq(mailAccounts.ownerId, actor.userId));
  },
});

export const fetchNow = define({
  input: noInput,
  async run(context) {
    const account = await findAccount(context.db, context.actor.userId);
    if (!account) throw conflict("mailbox.noAccount");
    const problem = await fetchAccount(context, account, { seconds: 10 });
    if (problem) throw conflict(`mailbox.${problem}`);
  },
});
