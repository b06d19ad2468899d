import { expect } from "@playwright/test";
import { load } from "cheerio";
import { test } from "./support/fixtures";
import { staffPaths } from "./support/routes";

/** A screen about one row is opened from that row, or after a form. Each feature's own tests do that. */
const isAboutOneRow = (path) => path.includes(":");

/** The menu knows the home page by its other address. */
const aliases = ["/admin/home"];

test("every staff screen can be reached from the menu by links and the search bar", async ({
  signedInAs,
}) => {
  const { request } = await signedInAs("admin");
  const wanted = staffPaths.filter((path) => !isAboutOneRow(path) && !aliases.includes(path));
  const reached = new Set(["/example"]);

  // A set's iterator also gives what is added on the way.
  for (const path of reached) {
    const response = await request.get(path);
    expect(response.status(), path).toBe(200);
    for (const { attribs } of load(await response.text())("a[href^='/'], form[method=get][action^='/']")) {
      const [linked] = (attribs.href ?? attribs.action).split(/[?#]/);
      if (wanted.includes(linked)) reached.add(linked);
    }
  }
  expect(wanted.length).toBeGreaterThan(60);
  expect(wanted.filter((path) => !reached.has(path))).toEqual([]);
});
