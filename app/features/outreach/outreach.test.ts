import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { chats, messages } from "~db/schema/chats";
import { mails } from "~db/schema/mails";
import { outreach } from "~db/schema/outreach";
import { sendMessage } from "~/features/chats/send-message.server";
import { archiveContact } from "~/features/contacts/archive-contact.server";
import { savePublicPage } from "~/features/firm/customer-texts.server";
import { syncTemplates } from "~/features/whatsapp/templates/sync.server";
import { queueMail, requeueMail } from "~/platform/mail/queue.server";
import { wallClockIn } from "~/platform/wall-clock";
import { weekdayOf } from "~/platform/weeks";
import { aReader, withdraw, workFor } from "../../../test/support/campaigns";
import { clock } from "../../../test/support/clock";
import { serveSmtp } from "../../../test/support/mail";
import { refusalOf } from "../../../test/support/money";
import { answerTo, byMail, byWhatsApp, send } from "../../../test/support/outreach";
import { anAdministrator, db, guest, portalUserOf } from "../../../test/support/people";
import { eventually } from "../../../test/support/stomp";
import { aConversation, connectWhatsApp, graph, phone, write } from "../../../test/support/whatsapp";
import { runQueuedJobs } from "../../../test/support/worker";
import { listWhatsAppTemplates, reachOut } from "./reach-out.server";
import { getRules, restoreRules, saveRules } from "./rules.server";
import { sendOutreachMails } from "./send-mails.server";
import { addSuppressions } from "./suppressions.server";
import { findPermitted, readRules } from "./timing.server";

const inBogota = (moment) => new Date(`${moment}-05:00`);
const mailStatuses = async () =>
  (await db.select().from(mails).orderBy(mails.id)).map(({ status }) => status);
const busy = () => Object.assign(new Error("Not now"), { responseCode: 451 });

test("an answer to a mail goes to the firm's public address", async () => {
  const smtp = await serveSmtp();
  const admin = await anAdministrator();
  await savePublicPage(admin, { publicEmail: "info@example.com" });
  await send(await aReader(admin, "Ana"), "service");
  await runQueuedJobs();
  expect(smtp.received).toMatchObject([{ replyTo: [{ address: "info@example.com" }] }]);
});

describe("who may be written to", () => {
  test("a promotion needs consent, and nothing passes a withdrawal, the list or the archive", async () => {
    const admin = await anAdministrator();
    const people = {
      unasked: await aReader(admin, "Ana", { agrees: [] }),
      withdrawn: await aReader(admin, "Beto"),
      suppressed: await aReader(admin, "Cora"),
      archived: await aReader(admin, "Dina"),
      noEmail: await aReader(admin, "Eva", { email: null }),
    };
    await withdraw(admin, people.withdrawn);
    await addSuppressions(admin, { addresses: "CORA@example.com" });
    await archiveContact(admin, { contactId: people.archived });

    const { unasked, ...barred } = people;
    expect([await answerTo(unasked, "promotion"), await answerTo(unasked, "collection")]).toEqual([
      "noConsent",
      "queued",
    ]);
    for (const [reason, contactId] of Object.entries(barred))
      for (const purpose of ["service", "collection", "promotion"])
        expect(await answerTo(contactId, purpose)).toBe(reason);
  });

  test("nothing is sent to someone who took back their consent to data processing", async () => {
    const admin = await anAdministrator();
    const contactId = await aReader(admin, "Ana", { agrees: ["data_processing", "email"] });
    await withdraw(admin, contactId, "data_processing");
    expect(await answerTo(contactId, "service")).toBe("withdrawn");
  });

  test("a mail is in its reader's language, and its pictures are attached inline", async () => {
    const [smtp, admin] = [await serveSmtp(), await anAdministrator()];
    const contactId = await aReader(admin, "Ana", { lastName: "Roy", language: "fr" });
    const picture = '<img src="data:image/png;base64,iVBORw0KGgo=" alt="">';
    const wording = {
      subjects: { es: "Hola", fr: "Bonjour {{customer.name}}" },
      bodies: { es: "<p>Hola</p>", fr: `<p>{{customer.email}}${picture}</p>` },
    };
    await db.transaction((tx) =>
      reachOut(tx, admin, { contactId, purpose: "service", content: { channel: "email", wording } }),
    );
    await workFor(1);

    const [{ subject, text, html, attachments }] = smtp.received;
    expect([subject, text]).toEqual(["Bonjour Ana Roy", expect.stringContaining("ana@example.com")]);
    expect(attachments).toMatchObject([{ mimeType: "image/png", disposition: "inline" }]);
    expect(html).toContain(`src="cid:${attachments[0].contentId.slice(1, -1)}"`);
  });

  test("a mail goes to the portal's address, and not at all with a variable missing", async () => {
    const [smtp, admin] = [await serveSmtp(), await anAdministrator()];
    const contactId = await aReader(admin, "Ana");
    await portalUserOf(admin, contactId);
    expect(await send(contactId, "service", byMail("{{customer.city}}"))).toMatchObject({
      reason: "missingValues",
      values: { names: expect.stringMatching(/city/i) },
    });
    await send(contactId, "service");
    await runQueuedJobs();
    const mail = smtp.received.find(({ subject }) => subject === "Aviso");
    expect(mail.to[0].address).toMatch(/^[0-9a-f-]{36}@/);
    expect(mail.headers.map(({ key }) => key)).not.toContain("list-unsubscribe");
  });
});

describe("the hours", () => {
  test.each([
    ["before seven", "2026-03-10T06:59", "2026-03-10T07:00"],
    ["at closing time", "2026-03-10T19:00", "2026-03-11T07:00"],
    ["on Friday night", "2026-03-13T20:00", "2026-03-14T08:00"],
    ["on Sunday", "2026-03-15T10:00", "2026-03-16T07:00"],
    ["before Saint Joseph's Monday", "2026-03-21T15:00", "2026-03-24T07:00"],
  ])("a payment reminder %s waits, and a service message does not", async (_when, now, until) => {
    clock.set(inBogota(now));
    const contactId = await aReader(await anAdministrator(), "Ana");
    expect(await send(contactId, "collection")).toEqual({
      status: "later",
      reason: "outsideHours",
      until: inBogota(until),
    });
    expect(await answerTo(contactId, "service")).toBe("queued");
  });

  test("the next permitted instant is within them, never earlier, and its own next", async () => {
    const [{ firm }, rules] = [await guest(), await readRules(db)];
    const instants = fc.date({
      min: new Date("2026-01-01"),
      max: new Date("2027-12-01"),
      noInvalidDate: true,
    });
    await fc.assert(
      fc.asyncProperty(
        instants,
        fc.constantFrom("America/Bogota", "America/Toronto"),
        async (from, timeZone) => {
          const permitted = await findPermitted(rules, { ...firm, timeZone }, from);
          const { day, time } = wallClockIn(timeZone, permitted);
          const { from: opens, until } = rules.hours.find(({ weekday }) => weekday === weekdayOf(day));
          expect(permitted >= from && time >= opens && time < until).toBe(true);
          expect(await findPermitted(rules, { ...firm, timeZone }, permitted)).toEqual(permitted);
        },
      ),
    );
  });

  test("a firm can set its own, but not none, and go back to Colombia's", async () => {
    const admin = await anAdministrator();
    const limits = { mostPerDay: 2, oneChannelDays: 0 };
    expect(await refusalOf(saveRules(admin, limits))).toBe("outreach.noHours");
    await saveRules(admin, { ...limits, weekday7: "9-12" });
    expect(await send(await aReader(admin, "Ana"), "promotion")).toMatchObject({
      until: inBogota("2026-03-15T09:00"),
    });
    expect((await getRules(admin)).isColombian).toBe(false);
    await restoreRules(admin);
    expect((await getRules(admin)).isColombian).toBe(true);
  });
});

describe("the frequency limit", () => {
  test("of several at once to one family's address, one passes and the rest wait for the morning", async () => {
    const admin = await anAdministrator();
    const family = [await aReader(admin, "Ana"), await aReader(admin, "Beto", { email: "ana@example.com" })];
    const outcomes = await Promise.all(
      [...family, ...family].map((contactId) => send(contactId, "promotion")),
    );
    const later = { status: "later", reason: "dailyLimit", until: inBogota("2026-03-11T07:00") };
    expect(outcomes.filter(({ status }) => status !== "queued")).toEqual([later, later, later]);
    expect(await answerTo(family[0], "service")).toBe("queued");
  });

  test("a mail that was put off to the next day takes that day's place", async () => {
    const [smtp, admin] = [await serveSmtp(), await anAdministrator()];
    const contactId = await aReader(admin, "Ana");
    await send(contactId, "promotion");
    clock.advanceDays(1);
    await send(contactId, "collection");
    await workFor(2);
    expect(await mailStatuses()).toEqual(["queued", "sent"]);
    clock.advanceDays(1);
    await workFor(1);
    expect(smtp.received).toHaveLength(2);
  });
});

describe("as a mail leaves", () => {
  test("one that the server put off meets the hours, and then a withdrawal", async () => {
    let isBusy = true;
    const smtp = await serveSmtp({ onRcptTo: (_to, _session, done) => done(isBusy && busy()) });
    clock.set(inBogota("2026-03-10T18:59:30"));
    const admin = await anAdministrator();
    const [ana, beto] = [await aReader(admin, "Ana"), await aReader(admin, "Beto")];
    for (const contactId of [ana, beto]) await send(contactId, "promotion");
    await runQueuedJobs();
    isBusy = false;
    await workFor(3);
    expect(await mailStatuses()).toEqual(["queued", "queued"]);

    await withdraw(admin, beto);
    clock.set(inBogota("2026-03-11T07:00"));
    await workFor(1);
    expect(await mailStatuses()).toEqual(["sent", "withheld"]);
    expect(smtp.received.map(({ to }) => to[0].address)).toEqual(["ana@example.com"]);
  });

  test("one that is sent again from the outbox is checked too", async () => {
    const admin = await anAdministrator();
    await send(await aReader(admin, "Ana"), "promotion");
    await runQueuedJobs();
    expect(await mailStatuses()).toEqual(["unsent"]);

    const smtp = await serveSmtp();
    await addSuppressions(admin, { addresses: "ana@example.com" });
    const [{ mailId }] = await db.select().from(outreach);
    await db.transaction((tx) => requeueMail(tx, mailId));
    await runQueuedJobs();
    await workFor(1);
    expect([smtp.received, await mailStatuses()]).toEqual([[], ["withheld"]]);
  });

  test("one whose answer never came is not repeated over a new connection", async () => {
    let copies = 0;
    await serveSmtp({
      onData(stream) {
        stream.resume().on("end", () => ++copies && this.connections.forEach((each) => each.close()));
      },
    });
    await send(await aReader(await anAdministrator(), "Ana"), "promotion");
    await workFor(3);
    expect([copies, await mailStatuses()]).toEqual([1, ["unknown"]]);
  });

  test("while the lane is stuck, no other job waits for it, and a sign-in mail passes", async () => {
    let release;
    const smtp = await serveSmtp({
      onRcptTo: ({ address }, _session, done) => (address === "ana@example.com" ? (release = done) : done()),
    });
    const admin = await anAdministrator();
    await send(await aReader(admin, "Ana"), "promotion");
    const lane = sendOutreachMails.run(admin, {});
    await eventually(() => expect(release).toBeDefined());

    const letter = { language: "es", subject: "Su enlace", paragraphs: [] };
    const envelope = { toAddress: "beto@example.com", toName: null, contactId: null };
    await db.transaction((tx) => queueMail(tx, envelope, letter, clock.now()));
    await runQueuedJobs();
    expect(await mailStatuses()).toEqual(["sending", "sent"]);
    release();
    await lane;
    expect(smtp.received).toHaveLength(2);
  });
});

describe("by WhatsApp", () => {
  connectWhatsApp();

  async function aFirm() {
    const admin = await anAdministrator();
    await syncTemplates(admin);
    return admin;
  }

  test("a template goes in the reader's language, in a chat that stays out of the inbox", async () => {
    const admin = await aFirm();
    const contactId = await aReader(admin, "Ana", { phone: `+${phone}`, language: "en", agrees: [] });
    expect((await listWhatsAppTemplates(db, "es")).map(({ id }) => id)).toEqual([
      "ingreso",
      "oferta",
      "rechazo",
      "retomar",
    ]);
    expect(await answerTo(contactId, "service", byWhatsApp("oferta"))).toBe("noConsent");
    expect(await answerTo(contactId, "service", byWhatsApp("recibo"))).toBe("noTemplate");
    expect(await answerTo(contactId, "service", byWhatsApp("retomar", {}))).toBe("missingValues");

    await send(contactId, "service", byWhatsApp("retomar", { body_2: "{{firm.name}}" }));
    await runQueuedJobs();
    expect(graph.sent).toMatchObject([{ to: `+${phone}`, template: { language: { code: "en_US" } } }]);
    expect(await db.select().from(messages)).toMatchObject([
      { body: "Hello, Ana. We have news of Ci Canadá.", status: "sent" },
    ]);
    expect(await db.select().from(chats)).toContainEqual(
      expect.objectContaining({ kind: "whatsapp", state: "resolved" }),
    );
  });

  test("an opt-out and the list hold under either spelling of a number, and a relative's chat is not used", async () => {
    const admin = await aFirm();
    const lupe = await aReader(admin, "Lupe", { phone: "+525512345678" });
    const nico = await aReader(admin, "Nico", { phone: "+5491123456789" });
    await write("STOP", {}, "5215512345678");
    await addSuppressions(admin, { addresses: "+541123456789" });
    const family = [
      await aReader(admin, "Ana", { phone: `+${phone}` }),
      await aReader(admin, "Beto", { phone: `+${phone}` }),
    ];

    const answers = [];
    for (const contactId of [lupe, nico, ...family])
      answers.push(await answerTo(contactId, "service", byWhatsApp()));
    expect(answers).toEqual(["optedOut", "suppressed", "queued", "inAnotherFile"]);
  });

  test("after a mail, it waits a week", async () => {
    await serveSmtp();
    const contactId = await aReader(await aFirm(), "Ana", { phone: `+${phone}` });
    await send(contactId, "promotion");
    const until = inBogota("2026-03-17T07:00");
    expect(await send(contactId, "collection", byWhatsApp())).toEqual({
      status: "later",
      reason: "otherChannel",
      until,
    });
    clock.set(until);
    expect(await answerTo(contactId, "collection", byWhatsApp())).toBe("queued");
  });

  test("one that is held for the hours keeps no answer waiting, and a STOP ends it", async () => {
    clock.set(inBogota("2026-03-10T18:59:58"));
    const { admin, chatId, contactId } = await aConversation();
    await syncTemplates(admin);
    graph.plan.push({ code: 130_429 });
    await send(contactId, "collection", byWhatsApp());
    await runQueuedJobs();

    clock.set(inBogota("2026-03-10T19:05"));
    await sendMessage(admin, { chatId, value: "Buenas noches" });
    await workFor(1);
    await write("STOP");
    clock.set(inBogota("2026-03-11T07:00"));
    await workFor(1);
    expect(graph.sent.filter(({ type }) => type === "template")).toEqual([]);
    expect(graph.sent.map(({ text }) => text.body)).toContain("Buenas noches");
    expect(await db.select().from(outreach)).toMatchObject([{ withheldFor: "optedOut" }]);
  });
});
