/** Lists, searches, reads and creates contacts, in turns with Directus, at both sizes. */
import assert from "node:assert/strict";
import { z } from "zod";
import { startDirectus } from "./directus.js";
import { median, show, showSpread } from "./figures.js";
import { forgetNewContacts } from "./firms.js";
import { queryFor, sampleContacts } from "./keystrokes.js";
import { callAs } from "./load.js";

/** @typedef {import("./load.js").Ask} Ask */
/** @typedef {Awaited<ReturnType<typeof sampleContacts>>} Sample */
/** @typedef {{ caller: import("./load.js").Caller, asks: Record<Work, (turn: number) => Ask> }} Side */
/** @typedef {(typeof works)[number]} Work */

const works = /** @type {const} */ ([
  "List",
  "Search",
  "Read",
  "Create",
  "List with a total",
  "Search with a total",
]);
const rounds = 5;
const sliceSeconds = 1;
const warmSeconds = 2;

/** @param {Sample} sample @param {number} turn */
const contactAt = (sample, turn) => sample[turn % sample.length] ?? assert.fail("The sample is empty");
/** @param {Sample} sample @param {number} turn */
const typedAt = (sample, turn) => encodeURIComponent(queryFor(contactAt(sample, turn), turn));
/** @param {number} turn */
const reachAt = (turn) => ({
  email: `nueva${turn}@example.test`,
  phone: `+57320${`${turn}`.padStart(7, "0")}`,
});

/** @param {Sample} sample @returns {Side["asks"]} */
function ourAsks(sample) {
  const path = "/api/v1/admin/contacts";
  const list = `${path}?size=25&sort=name`;
  return {
    List: () => ({ path: `${list}&uncounted=true` }),
    Search: (turn) => ({ path: `${list}&uncounted=true&q=${typedAt(sample, turn)}` }),
    "List with a total": () => ({ path: list }),
    "Search with a total": (turn) => ({ path: `${list}&q=${typedAt(sample, turn)}` }),
    Read: (turn) => ({ path: `${path}/${contactAt(sample, turn).id}` }),
    Create: (turn) => ({ path, body: { firstName: "Nueva", lastName: "Zapata", ...reachAt(turn) } }),
  };
}

/** @param {Sample} sample @returns {Side["asks"]} */
function theirAsks(sample) {
  const path = "/items/contacts";
  /** @type {(total: string) => Record<"list" | "search", (turn: number) => Ask>} */
  const pagesWith = (total) => ({
    list: () => ({ path: `${path}?limit=25&sort=name${total}` }),
    search: (turn) => ({ path: `${path}?limit=25&sort=name${total}&search=${typedAt(sample, turn)}` }),
  });
  const [plain, counted] = [pagesWith(""), pagesWith("&meta=filter_count")];
  return {
    List: plain.list,
    Search: plain.search,
    "List with a total": counted.list,
    "Search with a total": counted.search,
    Read: (turn) => ({ path: `${path}/${contactAt(sample, turn).id}` }),
    Create: (turn) => ({ path, body: { name: "nueva zapata", ...reachAt(turn) } }),
  };
}

const contact = z.object({ id: z.string(), name: z.string(), email: z.string() });
const ourPage = z.object({ content: z.array(contact) }).transform(({ content }) => content);
const theirPage = z.object({ data: z.array(contact) }).transform(({ data }) => data);
const theirItem = z.object({ data: contact }).transform(({ data }) => data);

/** Both must give the same people, where they mean the same by a search. @param {Side} ours @param {Side} theirs */
async function compareAnswers(ours, theirs) {
  /** @type {(side: Side, work: Work, turn: number) => Promise<unknown>} */
  const ask = ({ caller, asks }, work, turn) => caller.json(asks[work](turn));
  const namesOf = (/** @type {{ name: string }[]} */ page) =>
    page.map(({ name }) => name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase());

  assert.deepEqual(
    namesOf(ourPage.parse(await ask(ours, "List", 0))),
    namesOf(theirPage.parse(await ask(theirs, "List", 0))),
  );
  for (let turn = 0; turn < 20; turn++) {
    const { email } = contact.parse(await ask(ours, "Read", turn));
    assert.equal(email, theirItem.parse(await ask(theirs, "Read", turn)).email);
    const found = ourPage.parse(await ask(ours, "Search", turn));
    assert.ok(found.length === 25 || found.some((each) => each.email === email), `A search missed ${email}`);
    if (found.length === 1 && /^\d|%40/.test(ours.asks.Search(turn).path.split("q=")[1] ?? ""))
      assert.deepEqual(
        theirPage.parse(await ask(theirs, "Search", turn)).map(({ id }) => id),
        [found[0]?.id],
      );
  }
}

/** @param {import("./firms.js").Firms} firms */
export async function benchCalls({ small, large }) {
  /** @type {(firm: typeof small, who: "supervisor" | "adviser") => Promise<Side>} */
  const sideOf = async (firm, who) => ({
    caller: await callAs(firm, who),
    asks: ourAsks(await sampleContacts(firm, who)),
  });
  const directus = await startDirectus(small);
  const peer = { caller: directus.caller, asks: theirAsks(await sampleContacts(small, "supervisor")) };
  const people = [
    {
      who: "sees all",
      sides: /** @type {const} */ ([await sideOf(small, "supervisor"), await sideOf(large, "supervisor")]),
    },
    {
      who: "sees 1%",
      sides: /** @type {const} */ ([await sideOf(small, "adviser"), await sideOf(large, "adviser")]),
    },
  ];
  await compareAnswers(people[0]?.sides[0] ?? peer, peer);

  // Node takes some thousand requests to compile a server's hot code.
  for (const { caller, asks } of [peer, ...people.flatMap(({ sides }) => sides)])
    await caller.load(asks.List, 8);

  /** @type {import("./figures.js").Row[]} */
  const rows = [];
  for (const work of works) {
    const slices = await takeTurns(work, [peer, ...people.flatMap(({ sides }) => sides)], [small, large]);
    const ratesOf = (/** @type {Side} */ side) => slices.get(side)?.map(({ rate }) => rate) ?? [];
    const p95Of = (/** @type {Side} */ side) => median(slices.get(side)?.map(({ p95 }) => p95) ?? []);

    for (const {
      who,
      sides: [atSmall, atLarge],
    } of people) {
      const ratios = ratesOf(atSmall).map((rate, round) => rate / (ratesOf(peer)[round] ?? NaN));
      const growth = p95Of(atLarge) / p95Of(atSmall);
      const allowed = work.startsWith("Search") ? 4 : 2;
      rows.push(
        {
          work: `${work}, ${who}, against Directus ${directus.version}`,
          figure: `${showSpread(ratios, "×")}: ${show(median(ratesOf(atSmall)))} a second to ${show(median(ratesOf(peer)))}`,
          target: "2.5×",
          isMet: median(ratios) >= 2.5,
        },
        {
          work: `${work}, ${who}, p95 at 1,000,000`,
          figure: `${show(growth)}×: ${show(p95Of(atLarge))} ms to ${show(p95Of(atSmall))}`,
          target: `${allowed}×`,
          isMet: growth <= allowed,
        },
      );
    }
  }
  await directus.stop();
  for (const firm of [small, large]) await forgetNewContacts(firm);
  return rows;
}

/**
 * The machine's speed drifts, so each side runs for a moment at a time. The first round only warms them up.
 * @param {Work} work
 * @param {Side[]} sides
 * @param {import("./installation.js").Installation[]} firms
 */
async function takeTurns(work, sides, firms) {
  const slices = new Map(sides.map((side) => [side, /** @type {{ rate: number, p95: number }[]} */ ([])]));
  for (let round = 0; round <= rounds; round++)
    for (const [{ caller, asks }, own] of slices) {
      const slice = await caller.load(asks[work], round === 0 ? warmSeconds : sliceSeconds, round * 10_000);
      if (round > 0) own.push(slice);
      // What a side leaves to its worker must not slow the next one.
      if (work === "Create") for (const firm of firms) await firm.waitForWorker();
    }
  return slices;
}
