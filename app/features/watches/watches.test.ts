import { eq } from "drizzle-orm";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { events } from "~db/schema/events";
import { minutesFrom } from "~/platform/days";
import { getRuntime } from "~/platform/runtime.server";
import { clock } from "../../../test/support/clock";
import { refusedAt, toldOf } from "../../../test/support/meetings";
import { rssFeed, startSite, timesPage } from "../../../test/support/pages";
import { anAdministrator, aStaffMember, db } from "../../../test/support/people";
import { deleteWatch, followWatch, pauseWatch, resumeWatch, unfollowWatch } from "./change-watch.server";
import { checkWatch, checkWatchNow } from "./check-watch.server";
import { checkDueWatches, claimDueWatch } from "./jobs.server";
import { getHistory, getWatch, listWatches } from "./list-watches.server";
import { previewWatch } from "./preview-watch.server";
import { createWatch, editWatch } from "./save-watch.server";
import { keepIfChanged } from "./snapshots.server";

const runtime = getRuntime();
const plain = { "Content-Type": "text/plain" };
let site;
let admin;

beforeEach(async () => {
  runtime.settings.outboundAllowed = ["127.0.0.1"];
  [site, admin] = [await startSite(), await anAdministrator()];
});

afterEach(async () => {
  runtime.settings.outboundAllowed = [];
  await site.stop();
});

const say = (text, headers) => site.publish("/times", text, { ...plain, ...headers });
const aWatch = (fields = {}) =>
  createWatch(admin, { name: "Times", everyMinutes: 60, ...fields, url: fields.url ?? say("Visa 30 days") });
const summariesOf = async (watch) => (await getHistory(admin, watch)).snapshots.map(({ summary }) => summary);
const countEvents = (type) => db.$count(events, eq(events.type, type));

function checkAfter(minutes) {
  clock.set(minutesFrom(clock.now(), minutes));
  return checkDueWatches.run(runtime);
}

async function checkWhenDue(watch) {
  clock.set((await getWatch(admin, watch)).dueAt);
  await checkDueWatches.run(runtime);
  const { checkedAt, dueAt, status, problem } = await getWatch(admin, watch);
  return { status, problem, waits: Math.round((dueAt - checkedAt) / 60_000) };
}

describe("a preview", () => {
  test("offers the parts by name, even when the chosen one is missing", async () => {
    const url = site.publish("/times", timesPage({ Visa: "30 días" }));
    const preview = await previewWatch(admin, { url: `${url}#visas`, selector: "#gone" });

    expect(preview.problem).toMatch(/not on the page/);
    expect(preview.parts.map(({ id }) => id)).toEqual([
      ...[
        "@main 1",
        "@section 1 Tiempos de trámite",
        "@section 1 Visas",
        "@table 1 Visas",
        "@section 1 Avisos",
      ],
    ]);
    await expect(aWatch({ url, selector: "#gone" })).rejects.toMatchObject(
      refusedAt("selector", "watches.partMissing"),
    );
  });

  test("says what is wrong with an address", async () => {
    const causes = {
      invalid: `ftp://127.0.0.1:${site.port}/`,
      notFound: `${site.url}/nothing`,
      refused: site.answerWith("/private", 403),
      siteError: site.answerWith("/unasked", 304),
      askedToWait: site.answerWith("/busy", 429),
      tooManyRedirects: site.answerWith("/loop", 302, { Location: "/loop" }),
      tooLarge: site.publish("/huge", Buffer.alloc(6_000_000)),
      pdf: site.publish("/guide", "", { "Content-Type": "application/pdf" }),
    };
    for (const [cause, url] of Object.entries(causes))
      await expect(previewWatch(admin, { url })).rejects.toMatchObject(refusedAt("url", `watches.${cause}`));
  });

  test("reaches no private address that the operator has not allowed", async () => {
    runtime.settings.outboundAllowed = [];
    await expect(previewWatch(admin, { url: say("Text") })).rejects.toMatchObject(
      refusedAt("url", "watches.forbidden"),
    );
    expect(site.received).toEqual([]);
  });
});

describe("robots.txt", () => {
  test("holds for a preview, and for the site that a redirect leads to", async () => {
    const other = await startSite();
    other.publish(
      "/robots.txt",
      "User-agent: *\nAllow: /\n\nUser-agent: tramitewatcher\nDisallow: /closed",
      plain,
    );
    const closed = other.publish("/closed", "Text", plain);
    for (const url of [closed, site.answerWith("/moved", 301, { Location: closed })])
      await expect(previewWatch(admin, { url })).rejects.toMatchObject(
        refusedAt("url", "watches.robotsRefuse"),
      );
    await previewWatch(admin, { url: other.publish("/open", "Text", plain) });
    await other.stop();

    expect(other.received.map(({ url }) => url)).toEqual(["/robots.txt", "/open"]);
    for (const { headers } of other.received)
      expect(headers["user-agent"]).toMatch(/^TramiteWatcher\/\S+ \(\+http/);
  });

  test("is read again after a day, and forbids everything while it fails", async () => {
    const watch = await aWatch({ everyMinutes: 1440 });
    site.answerWith("/robots.txt", 500);
    expect((await checkWhenDue(watch)).problem).toMatch(/failed to give its robots.txt/);
    site.publish("/robots.txt", "User-agent: *\nDisallow: /", plain);
    expect((await checkWhenDue(watch)).problem).toMatch(/asks, in its robots.txt/);
    expect(site.requestsTo("/times")).toHaveLength(1);
  });
});

describe("a check", () => {
  test("comes when it is due, keeps a change, and tells those who follow", async () => {
    const url = site.publish("/times", timesPage({ Visa: "30 días" }));
    const watch = await aWatch({ url, name: "", part: "@table 1 Visas" });
    const [follower, former] = [await aStaffMember(), await aStaffMember()];
    for (const user of [follower, follower, former]) await followWatch(user, watch);
    await unfollowWatch(former, watch);

    site.publish("/times", timesPage({ "<em>Visa</em>": " 30\n días" }, { notice: "Cerrado" }));
    expect(await checkWatchNow(admin, watch)).toBe("unchanged");
    site.publish("/times", timesPage({ Visa: "45 días" }));
    await checkAfter(59);
    expect(await summariesOf(watch)).toEqual([null]);
    await checkAfter(1);

    expect(await summariesOf(watch)).toEqual(["Visa | [30 → 45] días", null]);
    for (const user of [admin, follower])
      expect(await toldOf(user, "watchChanged")).toEqual(["Tiempos de trámite · Visa | [30 → 45] días"]);
    expect(await toldOf(former, "watchChanged")).toEqual([]);
    expect((await listWatches(former, { q: "tiempos" })).content).toMatchObject([{ isFollowed: false }]);
    expect((await listWatches(former, { q: "%" })).content).toEqual([]);
  });

  test("is conditional, but holds no date against a page that it is redirected to", async () => {
    const date = "Mon, 09 Mar 2026 10:00:00 GMT";
    const watch = await aWatch({ url: say("Visa 30 days", { "Last-Modified": date }) });
    expect(await checkWhenDue(watch)).toEqual({ status: "active", problem: null, waits: 60 });
    expect(site.received.at(-1).headers).toMatchObject({
      "if-modified-since": date,
      "if-none-match": expect.any(String),
    });

    site.answerWith("/times", 302, { Location: site.publish("/older", "Moved", plain) });
    expect(await checkWatchNow(admin, watch)).toBe("changed");
    expect(site.received.at(-1).headers).not.toHaveProperty("if-modified-since");
  });

  test("of a feed counts new entries, and none that drops off or comes back", async () => {
    const publish = (...titles) => site.publish("/feed", rssFeed(titles));
    const watch = await aWatch({ url: publish("B", "A") });
    for (const titles of [["B"], ["C", "B"], ["A", "C"]]) {
      publish(...titles);
      await checkWhenDue(watch);
    }
    site.publish("/feed", "<p>Under maintenance");
    expect((await checkWhenDue(watch)).problem).toMatch(/not the feed/);
    expect(await summariesOf(watch)).toEqual(["+ C", null]);
  });

  test("backs off, tells of a break once, and recovers by itself", async () => {
    const watch = await aWatch();
    site.answerWith("/times", 404);
    const checks = [];
    for (let count = 0; count < 6; count++) checks.push(await checkWhenDue(watch));
    expect(checks.map(({ status, waits }) => `${status} ${waits}`)).toEqual([
      ...["retrying 120", "retrying 240", "broken 480", "broken 960", "broken 1440", "broken 1440"],
    ]);
    expect(await toldOf(admin, "watchBroke")).toEqual([
      expect.stringMatching(/^Times · .*does not exist \(error 404\)/),
    ]);

    say("Visa 30 days");
    expect(await checkWhenDue(watch)).toEqual({ status: "active", problem: null, waits: 60 });
    expect([await countEvents("watch.recovered"), await countEvents("watch.changed")]).toEqual([1, 0]);
  });

  test.each(["36000", "Wed, 11 Mar 2026 02:00:00 GMT"])(
    "obeys Retry-After: %s, for the whole site",
    async (value) => {
      const watch = await aWatch();
      site.answerWith("/times", 503, { "Retry-After": value });
      expect((await checkWhenDue(watch)).waits).toBe(600);

      site.received.length = 0;
      await expect(checkWatchNow(admin, watch)).rejects.toMatchObject({ code: "watches.askedToWait" });
      await expect(previewWatch(admin, { url: `${site.url}/other` })).rejects.toMatchObject(
        refusedAt("url", "watches.askedToWait"),
      );
      await pauseWatch(admin, watch);
      await resumeWatch(admin, watch);
      await checkAfter(599);
      expect(site.received).toEqual([]);

      say("Visa 30 days");
      expect((await checkWhenDue(watch)).status).toBe("active");
    },
  );

  test("records a change once, however many look at the same time", async () => {
    const watch = await aWatch();
    say("Visa 45 days");
    await Promise.all([checkAfter(60), checkAfter(0), checkWatchNow(admin, watch)]);
    expect(await countEvents("watch.changed")).toBe(1);
    expect(await summariesOf(watch)).toEqual(["Visa [30 → 45] days", null]);
  });

  test("whose worker died is done again in ten minutes", async () => {
    const watch = await aWatch();
    say("Visa 45 days");
    clock.set(minutesFrom(clock.now(), 60));
    await claimDueWatch(runtime);
    await checkAfter(9);
    expect(await summariesOf(watch)).toHaveLength(1);
    await checkAfter(1);
    expect(await summariesOf(watch)).toHaveLength(2);
  });

  test("that was under way neither undoes a pause, an edit nor a deletion", async () => {
    const watch = await aWatch();
    const claim = () => (clock.advanceDays(1), claimDueWatch(runtime));
    const beforePause = await claim();
    await pauseWatch(admin, watch);
    await checkWatch(runtime, beforePause);
    expect((await getWatch(admin, watch)).status).toBe("paused");

    await resumeWatch(admin, watch);
    const beforeEdit = await claim();
    await editWatch(admin, { ...watch, everyMinutes: 60, url: site.publish("/fees", "Fees", plain) });
    expect(await checkWatch(runtime, beforeEdit)).toBe("overtaken");
    const beforeDeletion = await claim();
    await deleteWatch(admin, watch);
    expect(await checkWatch(runtime, beforeDeletion)).toBe("overtaken");
  });
});

test("another address starts afresh with no alarm, and another name contacts nobody", async () => {
  const watch = await aWatch();
  const url = site.publish("/fees", "Fee 100", plain);
  await editWatch(admin, { ...watch, url, everyMinutes: 60 });
  await editWatch(admin, { ...watch, url, everyMinutes: 15, name: "Fees" });
  expect(site.requestsTo("/fees")).toHaveLength(1);

  site.publish("/fees", "Fee 120", plain);
  await checkAfter(15);
  expect(await summariesOf(watch)).toEqual(["Fee [100 → 120]", null, null]);
  expect(await toldOf(admin, "watchChanged")).toEqual(["Fees · Fee [100 → 120]"]);
});

test("a hundred snapshots are kept, the oldest as the starting point", async () => {
  const watch = await aWatch();
  for (let days = 1; days <= 101; days++)
    await keepIfChanged(db, { ...watch, lines: [{ text: `Visa ${days} days` }], takenAt: clock.now() });

  const { snapshots } = await getHistory(admin, watch);
  expect(snapshots).toHaveLength(100);
  expect(await getHistory(admin, { ...watch, snapshotId: snapshots.at(-1).id })).toMatchObject({
    shown: { summary: null },
    rows: [{ kind: "same", pieces: [{ text: "Visa 2 days" }] }],
  });
});
