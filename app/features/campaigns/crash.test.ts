import { spawn } from "node:child_process";
import { once } from "node:events";
import { sql } from "drizzle-orm";
import { expect, onTestFinished, test, vi } from "vitest";
import { campaigns } from "~db/schema/campaigns";
import { saveRules } from "~/features/outreach/rules.server";
import { connectionCount, wakeMailLane } from "~/features/outreach/send-mails.server";
import { aCampaign } from "../../../test/support/campaigns";
import { clock } from "../../../test/support/clock";
import { serveSmtp } from "../../../test/support/mail";
import { anAdministrator, db } from "../../../test/support/people";
import { launchCampaign } from "./control.server";
import { getCampaign } from "./get-campaign.server";
import { sweepCampaigns } from "./jobs.server";
import { listBehindFigure } from "./list-behind.server";

const total = 10_000;

/** Of each hundred, one never agreed and one shares the address of the one before. */
async function addContacts() {
  await db.execute(sql`with people as (select gen_random_uuid() as id, n from generate_series(0, ${total - 1}::int) n),
    files as (insert into contacts (id, type, first_name, name_key, language, created_at, updated_at)
      select id, 'lead', 'p' || n, 'p' || n, 'es', now(), now() from people),
    addresses as (insert into identities (id, contact_id, kind, value, match_key, is_primary)
      select id, id, 'email', address, 'email:' || address, true
      from people, concat('p', n - (n % 100 = 99)::int, '@example.com') address)
    insert into consents (contact_id, purpose, channel, granted, text, text_version, at)
      select id, 'marketing', 'email', true, 'Sí', 1, now() from people where n % 100 > 0`);
  await db.execute(sql`analyze contacts, identities, consents`);
  // What Postgres believes of a table that it last saw with only deleted rows, which misleads it most.
  await db.execute(sql`update pg_class set reltuples = 0, relpages = 1
    where relname in ('campaign_recipients', 'outreach', 'mails')`);
}

test(
  "a campaign to 10,000, with its worker killed halfway, mails nobody twice and accounts for everybody",
  { timeout: 600_000 },
  async ({ signal }) => {
    // The process under test reads the real clock.
    clock.set(new Date());
    const received = [];
    let worker;
    const smtp = await serveSmtp({
      onData(stream, { envelope }, done) {
        stream.resume().on("end", () => {
          // At the worst moment: the server has the mail, and the worker will never hear so.
          if (received.push(envelope.rcptTo[0].address) === total / 2) worker.kill("SIGKILL");
          else done();
        });
      },
    });
    smtp.server.on("error", () => undefined);

    const admin = await anAdministrator();
    const allDay = Object.fromEntries([1, 2, 3, 4, 5, 6, 7].map((weekday) => [`weekday${weekday}`, "0-24"]));
    // So that it is not the frequency limit that stops a second copy.
    await saveRules(admin, { ...allDay, mostPerDay: 20, oneChannelDays: 0 });
    await addContacts();
    const campaign = await aCampaign(admin);
    await launchCampaign(admin, { ...campaign, perMinute: 6000 });
    await db.update(campaigns).set({ perMinute: 1_000_000 });

    const { databaseUrl, secret, dataDirectory } = admin.settings;
    const env = {
      DATABASE_URL: databaseUrl,
      SECRET: secret,
      DATA_DIR: dataDirectory,
      SMTP_URL: smtp.url,
      LOG_LEVEL: "error",
    };
    const startWorker = () =>
      (worker = spawn(process.execPath, ["build/processes/worker.js"], { env, stdio: "inherit" }));
    onTestFinished(async () => void (worker.kill("SIGKILL") && (await once(worker, "exit"))));
    expect(await once(startWorker(), "exit", { signal })).toEqual([null, "SIGKILL"]);

    startWorker();
    // What the schedule would do at the next minute.
    await sweepCampaigns.run({ ...admin, now: () => new Date() }, {});
    await db.transaction(wakeMailLane);
    const isOver = async () => (await db.select().from(campaigns))[0].status !== "sending";
    await vi.waitUntil(isOver, { timeout: 500_000, interval: 250 });

    const { status, fates } = await getCampaign(admin, campaign);
    expect(new Set(received).size).toBe(received.length);
    expect({ status, ...fates }).toMatchObject({
      status: "done",
      audience: total,
      sent: total - 200 - fates.unknown,
      waiting: 0,
      failed: 0,
      leftOut: ["noConsent", "sharedAddress"].map((reason) => ({ reason, count: 100 })),
    });
    expect(fates.unknown).toBeGreaterThan(0);
    expect(fates.unknown).toBeLessThanOrEqual(connectionCount);

    const { content } = (await listBehindFigure(admin, { ...campaign, figure: "unknown" })).page;
    const inDoubt = content.map(({ name }) => `p${name.slice(1) - Number(name.endsWith("99"))}@example.com`);
    expect(inDoubt).toContain(received[total / 2 - 1]);
    expect(received.filter((address) => !inDoubt.includes(address))).toHaveLength(fates.sent);
    expect(received.filter((address) => /^p(\d*0)?0@/.test(address))).toEqual([]);
  },
);
