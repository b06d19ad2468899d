import { test as base, expect } from "@playwright/test";
import { wholeBrowser } from "../../scripts/browser.js";
import { withInstallation } from "./installation";

export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const laptop = { viewport: { width: 1440, height: 900 } };

export const firstRunLink = /http\S+\/setup\?token=\S+(?=\n)/;

// A refused form and a socket that is down are logged by the browser itself, and tests cause both on purpose.
// Its PDF viewer also complains, when it asks for a protected file's password.
const expectedNoise = /Failed to load resource|WebSocket connection to|Blocked autofocusing/;

export async function enterDemo(page, url, account) {
  const form = { email: `${account}@demo.test`, password: "tramite-demo-password" };
  await page.request.post("/sign-in", { form, headers: { Origin: url }, maxRedirects: 0 });
}

const withoutScript = new WeakSet();

export const test = base.extend({
  demo: [
    ({}, use) => withInstallation(["start", "--demo"], /lead@demo\.test/, use),
    { scope: "worker", timeout: 240_000 },
  ],

  /** Opens a separate browser. An error in any one's console fails the test. */
  async openBrowser({ browser }, use) {
    const contexts = [];
    const errors = [];
    await use(async (options) => {
      const context = await browser.newContext({ ...laptop, ...options });
      context.on("weberror", (error) => errors.push(error.error().message));
      context.on("console", (message) => {
        if (message.type() === "error" && !expectedNoise.test(message.text())) errors.push(message.text());
      });
      if (options?.javaScriptEnabled === false) withoutScript.add(context);
      contexts.push(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },

  /** A browser that is signed in to the demo as one of its accounts. */
  async signedInAs({ demo, openBrowser }, use) {
    await use(async (account, options = {}) => {
      const page = await openBrowser({ baseURL: demo.url, ...options });
      await enterDemo(page, demo.url, account);
      return page;
    });
  },
});

/** For what only the whole of Chromium has, such as notifications and its PDF viewer. */
export const testInWholeBrowser = test.extend({ launchOptions: [wholeBrowser, { scope: "worker" }] });

/** Waits until React has taken the page over, or one of its frames, in a browser that runs script. */
export async function hydrated(page, frame = page.mainFrame()) {
  if (withoutScript.has(page.context())) return;
  await frame.waitForFunction(() => Object.keys(document.body).some((key) => key.startsWith("__reactFiber")));
}

export async function open(page, path) {
  await page.goto(path);
  await hydrated(page);
}

export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
export const follow = (scope, name) => scope.getByRole("link", { name, exact: true }).click();
export const fill = (scope, label, value) => scope.getByLabel(label, { exact: true }).fill(value);

export async function submitDialog(page, name = "Guardar") {
  await press(page.getByRole("dialog"), name);
  await expect(page.getByRole("dialog")).toBeHidden();
}

/** The ids of the demo customer's file, as the signed-in staff member finds them. */
export async function findDemoCase(page) {
  const get = async (path) => (await page.request.get(`/api/v1${path}`)).json();
  const [{ id: contactId }] = (await get("/admin/contacts?q=customer@demo.test")).content;
  const [{ id: proceedingId, proceeding }] = (await get(`/admin/proceedings?contactId=${contactId}`)).content;
  const [{ id: stepId, chat, documents }] = await get(`/admin/proceedings/${proceedingId}/steps`);
  return {
    contactId,
    proceedingId,
    templateId: proceeding.id,
    stepId,
    chatId: chat.id,
    documentId: documents[0].id,
  };
}
