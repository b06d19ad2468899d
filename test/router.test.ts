import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import fc from "fast-check";
import { expect, test } from "vitest";
import routes from "~/routes";
import remixConfig from "../remix.config";
import { memoiseRouterSource } from "../vite.router";

const source = readFileSync(createRequire(import.meta.url).resolve("@remix-run/router"), "utf8");

function load(code) {
  const exports = {};
  new Function("exports", code)(exports);
  return exports;
}

const [original, memoised] = [load(source), load(memoiseRouterSource(source))];

const patternsOf = (table, parent = "") =>
  table.flatMap(({ path, children = [] }) => {
    const pattern = path ? `${parent}/${path}` : parent;
    return [pattern || "/", ...patternsOf(children, pattern)];
  });

test("every route, and any address near one, is matched as the original router matches it", () => {
  const address = fc
    .tuple(
      fc.constantFrom(...patternsOf(routes)),
      fc.webSegment(),
      fc.constantFrom("", "/", "/edit", ".json"),
    )
    .map(([pattern, value, ending]) => pattern.replace(/:\w+|\*/g, () => value) + ending);
  const expectSameMatch = (path) =>
    void expect(memoised.matchRoutes(routes, path)).toEqual(original.matchRoutes(routes, path));

  [...patternsOf(routes), "/ADMIN/users", "/%61dmin/users", "//admin", "/api//v1"].forEach(expectSameMatch);
  fc.assert(fc.property(address, expectSameMatch), { numRuns: 100 });
});

test("a path is remembered apart for each way of matching it", () => {
  for (const caseSensitive of [true, false, undefined])
    for (const end of [false, true, undefined])
      for (const path of ["/admin/7", "/ADMIN/7", "/admin/7/edit"]) {
        const pattern = { path: "/admin/:id", caseSensitive, end };
        expect(memoised.matchPath(pattern, path)).toEqual(original.matchPath(pattern, path));
      }
});

test("each table is ranked once, so none may gain routes later", () => {
  const table = [{ path: "first" }];
  memoised.matchRoutes(table, "/first");
  table.push({ path: "second" });

  expect(memoised.matchRoutes(table, "/second")).toBeNull();
  expect(memoised.matchRoutes([...table], "/second")).toHaveLength(1);
  expect(remixConfig.future.v3_lazyRouteDiscovery).toBe(false);
});

test("a router that has changed stops the build", () => {
  expect(() => memoiseRouterSource("export {};")).toThrow("The router no longer says");
});
