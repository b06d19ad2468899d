import { afterAll, beforeEach, describe, expect, test } from "vitest";
import routeConfig from "~/routes";
import { calls as servedCalls } from "~/wiring/calls.server";
import { clock } from "../support/clock";
import { call, formOf, visit } from "../support/http";
import { makePdf } from "../support/specimens";
import { addRows } from "./more-rows";
import { ceilingOf, countStatements } from "./query-ceilings";
import { dropSnapshot, restoreSnapshot, takeSnapshot } from "./snapshot";
import { calls, forms, pages, preparations } from "./table";
import { buildWorld } from "./world";

const modules = import.meta.glob("../../app/routes/**/*.{ts,tsx}", { eager: true });

const flatten = (routes, parent = "") =>
  routes.flatMap(({ file, path, index, children = [] }) => {
    const own = path ? `${parent}/${path}` : parent;
    const name = path || index ? own || "/" : file;
    return [{ name, module: modules[`../../app/${file}`] }, ...flatten(children, own)];
  });
const routes = flatten(routeConfig).filter(({ name, module }) => module.loader && name !== "/api/*");
const moduleOf = (key) => routes.find(({ name }) => name === key.split("?")[0]).module;

const patternOf = ({ method, path }) => `${method} ${path.replace(/\{\w+\}/g, ":")}`;

/** A row may fill a parameter from any of the world's ids, so names are left out of a comparison. */
const shapeOf = (pattern) => pattern.replace(/\?.*/, "").replace(/:\w+/g, ":");

/** Each batch is a test of its own, well within the time that one may take. */
function inBatches(table) {
  const rows = Object.entries(table);
  return rows.flatMap(([key], place) => (place % 20 === 0 ? [[key, rows.slice(place, place + 20)]] : []));
}

describe("the table has a row for", () => {
  test("every page", () => {
    const listed = new Set(Object.keys(pages).map((key) => key.split("?")[0]));
    expect([...listed].sort()).toEqual(routes.map(({ name }) => name).sort());
  });

  test("every intent of every form", () => {
    const served = routes.filter(({ name, module }) => module.action && !name.endsWith("/*"));
    const listed = Object.entries(forms).map(([name, intents]) => [name, Object.keys(intents)]);
    expect(Object.fromEntries(listed)).toEqual(
      Object.fromEntries(served.map(({ name, module }) => [name, module.action.intents])),
    );
  });

  test("every call", () => {
    expect(Object.keys(calls).map(shapeOf).sort()).toEqual(servedCalls.map(patternOf).sort());
  });
});

describe("each kind of actor is answered as the table says", () => {
  let world;
  let values;

  let builtAt;

  /** Built once, and then copied back for each test and after each write. */
  beforeEach(async () => {
    if (!world) await saveWorld();
    await restoreSnapshot({ isWhole: true });
    clock.set(builtAt);
  });

  afterAll(dropSnapshot);

  async function saveWorld() {
    world = await buildWorld();
    for (const prepare of preparations) Object.assign(world.ids, await prepare(world));
    values = { ...world.ids, version: "1", position: "1", file: new File([await makePdf()], "a.pdf") };
    builtAt = clock.now();
    await takeSnapshot();
  }

  const fillPath = (path) => path.replace(/:(\w+)/g, (_all, name) => values[name]);
  const fillFields = (fields) =>
    Object.fromEntries(
      Object.entries(fields).map(([name, value]) => [
        name,
        value.startsWith(":") ? values[value.slice(1)] : value,
      ]),
    );
  const paramsOf = (key) =>
    Object.fromEntries([...key.matchAll(/\/:(\w+)/g)].map(([, name]) => [name, values[name]]));

  /** Asks as everybody. Each write starts from the same world, and nothing of Lucía may reach an outsider. */
  async function askEveryone(ask, { writes }) {
    const answers = {};
    for (const [who, user] of Object.entries(world.actors)) {
      const { answer, text } = await ask(user);
      if (["guest", "stranger", "clerk", "lead"].includes(who))
        expect(text, who).not.toMatch(new RegExp(`Lucía|${values.contactId}`));
      answers[who] = answer;
      if (writes && ![401, 403, 404].includes(answer)) await restoreSnapshot();
    }
    return answers;
  }

  async function read(response, { redirectMeans }) {
    const location = response.headers.get("Location");
    const redirected = location?.startsWith("/sign-in") ? 401 : redirectMeans;
    return {
      answer: location ? redirected : response.ok ? "ok" : response.status,
      // A refused form gives back what the asker typed, which tells them nothing.
      text: (await response.text()).replace(/"values":\{[^}]*\}/, ""),
    };
  }

  test.each(inBatches(pages))("on pages, from %s", async (_first, rows) => {
    for (const [key, expected] of rows) {
      const path = key.startsWith("/") ? fillPath(key) : "/";
      const ask = async (user) =>
        read(await visit(moduleOf(key), user, path, { params: paramsOf(key) }), {
          redirectMeans: "sent home",
        });
      expect.soft(await askEveryone(ask, { writes: false }), key).toEqual(expected);
    }
  });

  /** Asks as the first of these who may see the page. The adviser comes first, because the rows are hers. */
  async function countQueriesOfPages() {
    const counts = {};
    for (const [key, expected] of Object.entries(pages)) {
      const who = ["owner", "admin", "customer", "guest"].find((each) => expected[each] === "ok");
      if (!who || !moduleOf(key).default) continue;
      const path = key.startsWith("/") ? fillPath(key) : "/";
      counts[key] = await countStatements(async () => {
        const { status } = await visit(moduleOf(key), world.actors[who], path, { params: paramsOf(key) });
        expect.soft(status, key).toBe(200);
      });
    }
    return counts;
  }

  test("with few queries on each page, and no more as its rows grow", async () => {
    // A query that an empty list skips must already be in the first count.
    await addRows(world, 1);
    const before = await countQueriesOfPages();
    await addRows(world, 2);
    const after = await countQueriesOfPages();

    expect(before["/admin/customers"]).toBeGreaterThan(0);
    for (const [key, count] of Object.entries(before)) {
      expect.soft(count, `queries of ${key}`).toBeLessThanOrEqual(ceilingOf(key));
      expect.soft(after[key], `queries of ${key} with more rows`).toBeLessThanOrEqual(count);
    }
  });

  test.each(Object.entries(forms))("on the forms of %s", async (key, intents) => {
    for (const [intent, [expected, fields = {}]] of Object.entries(intents)) {
      const form = { intent, ...fillFields(fields) };
      // A row may put another id in the path's place.
      const params = Object.fromEntries(
        Object.entries(paramsOf(key)).map(([name, id]) => [name, form[name] ?? id]),
      );
      const options = { params, form };
      const ask = async (user) =>
        read(await visit(moduleOf(key), user, fillPath(key), options), { redirectMeans: "ok" });
      expect.soft(await askEveryone(ask, { writes: true }), intent).toEqual(expected);
    }
  });

  test.each(inBatches(calls))("on calls, whose answers are as documented, from %s", async (_first, rows) => {
    for (const [key, [expected, fields]] of rows) {
      const [method, path] = key.split(" ");
      const { output } = servedCalls.find((served) => patternOf(served) === shapeOf(key));
      const body = fields && (fields.file ? formOf(fillFields(fields)) : fillFields(fields));

      async function ask(user) {
        const { status, json, bytes } = await call(user, method, fillPath(path), body);
        if (status === 200 && typeof output !== "string") expect.soft(output.parse(json), key).toEqual(json);
        return { answer: status === 200 ? "ok" : status, text: bytes.toString() };
      }
      expect.soft(await askEveryone(ask, { writes: method !== "GET" }), key).toEqual(expected);
    }
  });
});
