/** A first visit from a cheap phone: what it downloads, when it paints, and how much moves afterwards. */
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium, request } from "@playwright/test";
import { installBrowserIfNeeded, wholeBrowser } from "../scripts/browser.js";
import { withInstallation } from "./installation.js";

const runs = 5;
const phone = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
const network = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const processorSlowdown = 4;

/** @typedef {import("./figures.js").Row} Row */
/** @typedef {{ script: number, markup: number, sent: number, paint: number, shift: number }} Visit */

/** @param {string} baseURL */
async function signInAsCustomer(baseURL) {
  const client = await request.newContext({ baseURL, extraHTTPHeaders: { Origin: baseURL } });
  const form = { email: "customer@demo.test", password: "tramite-demo-password" };
  await client.post("/sign-in", { form });
  return client.storageState().finally(() => client.dispose());
}

/** Runs in the page. Every shift is added up, which is never less than the browser's own score. */
function readVitals() {
  /** @param {string} type */
  function recorded(type) {
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type, buffered: true });
    return /** @type {(PerformanceEntry & { value: number })[]} */ (observer.takeRecords());
  }
  const paint = recorded("largest-contentful-paint").at(-1);
  if (!paint) throw new Error("The browser reported no largest paint.");
  const shift = recorded("layout-shift").reduce((total, { value }) => total + value, 0);
  return { paint: paint.startTime / 1000, shift };
}

/**
 * Kilobytes of script, and of HTML and CSS, gzipped as the targets are. `sent` is all that crossed the link.
 * @param {import("@playwright/test").Response[]} responses
 */
async function weigh(responses) {
  const kilobytes = { script: 0, markup: 0, sent: 0 };
  for (const response of responses.filter((each) => each.url().startsWith("http"))) {
    const type = (await response.headerValue("Content-Type")) ?? "";
    const kind = type.includes("javascript") ? "script" : /html|css/.test(type) && "markup";
    if (kind) kilobytes[kind] += gzipSync(await response.body()).length / 1000;
    kilobytes.sent += (await response.request().sizes()).responseBodySize / 1000;
  }
  return kilobytes;
}

/**
 * @param {import("@playwright/test").BrowserContext} context One with nothing cached.
 * @param {string} url
 * @returns {Promise<Visit>}
 */
async function visit(context, url) {
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", network);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: processorSlowdown });
  /** @type {import("@playwright/test").Response[]} */
  const responses = [];
  page.on("response", (response) => responses.push(response));

  await page.goto(url, { waitUntil: "networkidle" });
  if (page.url() !== url) throw new Error(`${url} led to ${page.url()}.`);
  // What loads and moves once React has taken over counts too.
  await page.waitForFunction(() => "__remixRouter" in globalThis);
  await sleep(2000);
  return { ...(await page.evaluate(readVitals)), ...(await weigh(responses)) };
}

/**
 * @param {string} path
 * @param {Visit[]} visits
 * @returns {Row[]}
 */
function report(path, visits) {
  /** @param {keyof Visit} name */
  const sorted = (name) => visits.map((each) => each[name]).sort((first, second) => first - second);
  /** @param {keyof Visit} name */
  const median = (name) => sorted(name)[Math.floor(runs / 2)] ?? NaN;
  /** @type {(name: keyof Visit, digits: number, unit: string) => string} */
  const withRange = (name, digits, unit) =>
    `${median(name).toFixed(digits)}${unit} (${sorted(name).at(0)?.toFixed(digits)} to ${sorted(name).at(-1)?.toFixed(digits)})`;

  return [
    {
      work: `Gzipped script, ${path}`,
      figure: `${median("script").toFixed(1)} KB (the whole visit is sent in ${median("sent").toFixed(0)} KB)`,
      target: "140 KB",
      isMet: median("script") <= 140,
    },
    {
      work: `Gzipped HTML and CSS, ${path}`,
      figure: `${median("markup").toFixed(1)} KB`,
      target: "35 KB",
      isMet: median("markup") <= 35,
    },
    {
      work: `Largest paint, ${path}`,
      figure: withRange("paint", 2, " s"),
      target: "1.8 s",
      isMet: median("paint") <= 1.8,
    },
    {
      work: `Layout shift, ${path}`,
      figure: withRange("shift", 3, ""),
      target: "under 0.05",
      isMet: median("shift") < 0.05,
    },
  ];
}

/** @returns {Promise<Row[]>} */
export async function benchPhone() {
  installBrowserIfNeeded();
  return withInstallation(
    async ({ url }) => {
      const cookies = { "/sign-in": undefined, "/app": await signInAsCustomer(url) };
      // Without the flags that the tests give it, which no phone has.
      const browser = await chromium.launch({ ...wholeBrowser, args: [] });
      try {
        const rows = [];
        for (const [path, storageState] of Object.entries(cookies)) {
          const visits = [];
          // The first visit warms the server, and is left out. The browser is cold in all of them.
          while (visits.length <= runs) {
            const context = await browser.newContext({ ...phone, locale: "es-CO", storageState });
            visits.push(await visit(context, url + path));
            await context.close();
          }
          rows.push(...report(path, visits.slice(1)));
        }
        return rows;
      } finally {
        await browser.close();
      }
    },
    { isDemo: true },
  );
}
