import { expect } from "@playwright/test";
import { findDemoCase, open, test } from "./support/fixtures";

/** Opens a tab, and answers the list to which each of its later loads is added, by the queries that it names. */
async function watchLoads(page, path) {
  const connected = page.waitForEvent("websocket");
  await open(page, path);
  await connected;
  const loads = [];
  page.on("request", (request) => {
    if (request.isNavigationRequest() || request.url().includes("_data="))
      loads.push(request.headers()["tramite-queries"] ?? "everything");
  });
  return loads;
}

test("a message reloads no open tab, and each reads only what the message changed", async ({
  demo,
  signedInAs,
}) => {
  const [inbox, queue, customer] = await Promise.all(
    ["north", "north", "customer"].map((who) => signedInAs(who)),
  );
  const { chatId } = await findDemoCase(inbox);
  const inboxLoads = await watchLoads(inbox, "/admin/chat");
  const queueLoads = await watchLoads(queue, "/admin/documents");

  const value = "¿Ya llegó la traducción?";
  await customer.request.post(`/api/v1/chats/${chatId}/messages`, {
    data: { value },
    headers: { Origin: demo.url },
  });
  await expect(inbox.getByRole("main").getByText(value)).toBeVisible();
  await expect.poll(() => queueLoads.join()).toContain("unread");

  expect([...inboxLoads, ...queueLoads]).not.toContain("everything");
  expect(queueLoads.join()).not.toContain("queue");
});

test("resting on a link fetches its page's code, and leaves its data for the click", async ({
  signedInAs,
}) => {
  const page = await signedInAs("north");
  const loads = await watchLoads(page, "/admin/documents");
  const file = await page.evaluate("__remixManifest.routes['routes/admin/meetings/calendar'].module");

  const fetched = page.waitForResponse(`**${file}`);
  await page.getByRole("navigation").locator('a[href="/admin/meetings"]').hover();
  expect((await fetched).ok()).toBe(true);
  expect(loads).not.toContain("everything");
});

test("a page goes on polling when an answer comes before React has drawn the wait for it", async ({
  signedInAs,
}) => {
  const page = await signedInAs("admin");
  await open(page, "/admin/whatsapp-simulator?phone=3005559177");
  // React yields through a message channel. Holding that back makes it slower than the server.
  await page.evaluate(() => {
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (message) {
      setTimeout(() => postMessage.call(this, message), 500);
    };
  });
  for (let count = 0; count < 3; count++) {
    const response = await page.waitForResponse(/whatsapp-simulator.*_data=.*simulator/);
    expect(response.ok()).toBe(true);
  }
});
