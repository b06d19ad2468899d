import { expect } from "@playwright/test";
import { load } from "cheerio";
import { findDemoCase, open, test } from "./support/fixtures";
import { kilobytesOf, listBuiltPages, weighAsset } from "./support/page-weight";

/** Signs that a page has the script which it loads after hydration. */
const opensSocket = (page) => page.waitForEvent("websocket");
const asksForCaptcha = (page) => page.waitForRequest("**/api/auth/captcha");

/** Gzipped kilobytes of a first visit, by kind. */
async function weigh(page, path, lastSign) {
  const responses = [];
  page.on("response", (response) => responses.push(response));
  const loaded = lastSign?.(page);
  await open(page, path);
  await loaded;

  const kilobytes = { script: 0, document: 0, stylesheet: 0 };
  const byUrl = new Map(responses.map((response) => [response.url(), response]));
  for (const [url, response] of byUrl) {
    const kind = url.endsWith(".js") ? "script" : response.request().resourceType();
    if (kind in kilobytes && url.startsWith("http")) kilobytes[kind] += kilobytesOf(await response.body());
  }
  console.log(
    `${path.replace(/[\da-f-]{36}/, "{id}")}: ${kilobytes.script.toFixed(1)} KB of script, ${(kilobytes.document + kilobytes.stylesheet).toFixed(1)} KB of HTML and CSS`,
  );
  return kilobytes;
}

test("the sign-in page and the portal are light enough for a cheap phone", async ({
  demo,
  openBrowser,
  signedInAs,
}) => {
  const signIn = await weigh(await openBrowser({ baseURL: demo.url }), "/sign-in");
  const contactForm = await weigh(await openBrowser({ baseURL: demo.url }), "/contact-form", asksForCaptcha);
  const portal = await weigh(await signedInAs("customer"), "/app", opensSocket);
  expect(signIn.script).toBeLessThan(140);
  // The captcha's solver comes on top of a public page's budget, and the form works without it.
  expect(contactForm.script).toBeLessThan(142);
  expect(portal.script).toBeLessThan(140);
  expect(portal.document + portal.stylesheet).toBeLessThan(35);
});

test("the heaviest staff pages are within their budget", async ({ signedInAs }) => {
  const { contactId, proceedingId } = await findDemoCase(await signedInAs("admin"));
  for (const path of [`/admin/customers/${contactId}`, `/admin/proceedings/${proceedingId}/steps`]) {
    expect((await weigh(await signedInAs("admin"), path, opensSocket)).script).toBeLessThan(200);
  }
});

test("every page's script is within the budget of its area", () => {
  // The portal's home has the tighter budget above. Its other pages are reached from there, with most of this cached.
  const budgets = { public: 140, portal: 160, staff: 200 };
  const pages = listBuiltPages();
  expect(pages.length).toBeGreaterThan(100);
  for (const { pattern, area, script } of pages) expect.soft(script, pattern).toBeLessThan(budgets[area]);
});

test("the stylesheet that every page loads is within its budget", async ({ demo, request }) => {
  const html = await (await request.get(`${demo.url}/sign-in`)).text();
  const paths = load(html)("link[rel=stylesheet]")
    .toArray()
    .map(({ attribs }) => attribs.href);
  expect(paths).toHaveLength(1);
  expect(weighAsset(paths[0])).toBeLessThan(18);
});

test("an asset is sent compressed, to be kept for a year", async ({ demo, request }) => {
  const page = await request.get(`${demo.url}/sign-in`);
  const [path] = /\/assets\/entry\.client-[\w-]+\.js/.exec(await page.text());
  const fetchAs = (encoding) => request.get(demo.url + path, { headers: { "Accept-Encoding": encoding } });
  const plain = await fetchAs("identity");
  expect(plain.headers()["content-encoding"]).toBeUndefined();

  for (const encoding of ["br", "gzip"]) {
    const packed = await fetchAs(encoding);
    expect(packed.headers()).toMatchObject({
      "content-encoding": encoding,
      "cache-control": "public, max-age=31536000, immutable",
    });
    expect(await packed.text()).toBe(await plain.text());
  }
});
