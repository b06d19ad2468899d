import { expect, test } from "vitest";
import { listConsents } from "~/features/consents/staff-consents.server";
import * as unsubscribePage from "~/routes/unsubscribe";
import { aReader } from "../../../test/support/campaigns";
import { site, visit } from "../../../test/support/http";
import { serveSmtp } from "../../../test/support/mail";
import { answerTo, send } from "../../../test/support/outreach";
import { anAdministrator } from "../../../test/support/people";
import { runQueuedJobs } from "../../../test/support/worker";

const oneClick = (url) => {
  const request = new Request(url, {
    method: "POST",
    body: new URLSearchParams("List-Unsubscribe=One-Click"),
  });
  return unsubscribePage.action({ request, params: {}, context: {} });
};

test("a visit changes nothing, and one bare POST stops the whole mailbox's reminders", async () => {
  const [smtp, admin] = [await serveSmtp(), await anAdministrator()];
  const ana = await aReader(admin, "Ana", { agrees: [] });
  const beto = await aReader(admin, "Beto", { email: "ana@example.com" });
  await send(ana, "collection");
  await runQueuedJobs();
  const [mail] = smtp.received;
  const headers = Object.fromEntries(mail.headers.map(({ key, value }) => [key, value]));
  const url = headers["list-unsubscribe"].slice(1, -1);
  expect(headers["list-unsubscribe-post"]).toBe("List-Unsubscribe=One-Click");
  expect([mail.text, mail.html]).toEqual([expect.stringContaining(url), expect.stringContaining(url)]);

  const read = async () =>
    (await (await visit(unsubscribePage, null, url.replace(site, ""))).json()).subscription;
  expect(await read()).toEqual({ address: "ana@example.com", isOut: false });
  expect((await oneClick(url.slice(0, -2))).status).toBe(400);
  expect((await read()).isOut).toBe(false);

  expect([(await oneClick(url)).status, (await oneClick(url)).status, (await read()).isOut]).toEqual([
    200,
    200,
    true,
  ]);
  expect([await answerTo(ana, "collection"), await answerTo(beto, "promotion")]).toEqual([
    "withdrawn",
    "withdrawn",
  ]);
  expect(await listConsents(admin, { contactId: ana })).toMatchObject([{ subject: "email", granted: false }]);
});
