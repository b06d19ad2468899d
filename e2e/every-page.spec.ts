import { expect } from "@playwright/test";
import { crawl } from "./support/crawl";
import { test } from "./support/fixtures";
import { kilobytesOf, listBuiltPages } from "./support/page-weight";

/** Gzipped kilobytes of HTML, with the page's data and texts. */
const ceilings = { public: 15, portal: 25, staff: 55 };
/** It lists every time zone. */
const pageCeilings = { "/app/account": 35 };

/** The menu knows the home page by its other address, and the demo has no row for the rest. */
const unlinked = [
  "/admin/home",
  "/admin/customers/imports/:importId",
  "/admin/customers/:contactId/mail/:mailId",
  "/admin/customers/:contactId/filed-mail/:filedMailId",
  "/admin/settings/mail/:mailId",
];

const patternsOf = (wanted) =>
  listBuiltPages().flatMap(({ pattern, area }) => (area === wanted ? pattern : []));

const expectLight = (area, pattern, html) =>
  expect.soft(kilobytesOf(html), pattern).toBeLessThan(pageCeilings[pattern] ?? ceilings[area]);

for (const [area, start, accounts] of [
  ["staff", "/example", ["admin"]],
  ["portal", "/app", ["customer", "lead"]],
])
  test(`every ${area} page is reached from the menu by links, and its HTML is within budget`, async ({
    signedInAs,
  }) => {
    const missing = new Set(patternsOf(area).filter((pattern) => !unlinked.includes(pattern)));
    expect(missing.size).toBeGreaterThan(10);

    for (const account of accounts) {
      const { request } = await signedInAs(account);
      for (const { pattern, html } of await crawl(request, [start], { opensDialogs: false })) {
        missing.delete(pattern);
        expectLight(area, pattern, html);
      }
    }
    expect([...missing]).toEqual([]);
  });

test("every public page's HTML is within budget", async ({ demo, request }) => {
  const patterns = patternsOf("public");
  expect(patterns).toContain("/sign-in");
  for (const pattern of patterns)
    expectLight("public", pattern, await (await request.get(demo.url + pattern)).text());
});
