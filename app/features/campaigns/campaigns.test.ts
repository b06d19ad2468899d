import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { users } from "~db/schema/users";
import { today } from "~/access/operation.server";
import { updateContact } from "~/features/contacts/update-contact.server";
import { recordPaperSignature } from "~/features/contracts/accept-contract.server";
import { draftContract } from "~/features/contracts/drafts/drafts.server";
import { attachInquiry, makeLead } from "~/features/inquiries/convert.server";
import { markInquiry } from "~/features/inquiries/triage.server";
import { mergeContacts } from "~/features/lifecycle/duplicates/merge-contacts.server";
import { saveMailTemplate } from "~/features/mail-templates/templates.server";
import { addSuppressions } from "~/features/outreach/suppressions.server";
import { saveProduct } from "~/features/products/products.server";
import { syncTemplates } from "~/features/whatsapp/templates/sync.server";
import { aCampaign, aReader, passMinutes, withdraw, workFor } from "../../../test/support/campaigns";
import { clock } from "../../../test/support/clock";
import { anInquiry } from "../../../test/support/leads";
import { serveSmtp } from "../../../test/support/mail";
import { refusalOf } from "../../../test/support/money";
import { adviserAuthorities, anAdministrator, aStaffMember, db, guest } from "../../../test/support/people";
import { connectWhatsApp, graph, rulesToldTo, write } from "../../../test/support/whatsapp";
import { runQueuedJobs } from "../../../test/support/worker";
import { chooseAudience, tryAudience } from "./audience.server";
import { cancelCampaign, launchCampaign, pauseCampaign, resumeCampaign, retryFailed } from "./control.server";
import { changeDetails, deleteCampaign } from "./drafts.server";
import { followLink } from "./follow-link.server";
import { getCampaign, listCampaigns } from "./get-campaign.server";
import { listBehindFigure } from "./list-behind.server";
import { fillSlots } from "./message.server";
import { sendTest } from "./send-test.server";

const launch = (user, campaign, more = {}) => launchCampaign(user, { ...campaign, perMinute: 600, ...more });
const aMarketer = () => aStaffMember({ holding: [...adviserAuthorities, "campaigns:manage"] });
const addressesIn = (smtp) => smtp.received.map(({ to }) => to[0].address).sort();
const refusal = (responseCode) => Object.assign(new Error("No"), { responseCode });

async function namesBehind(user, campaign, figure, more = {}) {
  const { page } = await listBehindFigure(user, { ...campaign, figure, ...more });
  return page.content.map(({ name }) => name);
}

async function someReaders(user, count) {
  const ids = [];
  for (let index = 0; index < count; index++) ids.push(await aReader(user, `Persona${index}`));
  return ids;
}

describe("the audience", () => {
  test("it is counted beforehand with its reasons, each of which has its list", async () => {
    const admin = await anAdministrator();
    const tags = ["feria"];
    await aReader(admin, "Ana", { tags });
    await aReader(admin, "Beto", { tags, email: "ana@example.com" });
    await aReader(admin, "Cora", { tags, agrees: ["whatsapp"] });
    await aReader(admin, "Dina", { tags, email: null, type: "lead" });
    await aReader(admin, "Eva");
    const campaign = await aCampaign(admin);
    expect((await tryAudience(admin, { ...campaign, list: "leads" })).count).toMatchObject({
      total: 1,
      reachable: 0,
    });

    await chooseAudience(admin, {
      ...campaign,
      list: "customers",
      tag: "feria",
      assignedTo: "me",
      verdict: "approved",
    });
    const { forecast, audience } = await getCampaign(admin, campaign);
    expect(audience.words).toEqual(["Customers and leads", expect.stringMatching(/: Ana$/), "Tags: feria"]);
    expect(forecast).toEqual({
      total: 4,
      reachable: 1,
      leftOut: ["noEmail", "noConsent", "sharedAddress"].map((reason) => ({ reason, count: 1 })),
    });
    expect(await namesBehind(admin, campaign, "waiting")).toEqual(["Ana"]);
    expect(await namesBehind(admin, campaign, "skipped", { reason: "sharedAddress" })).toEqual(["Beto"]);
    expect(await namesBehind(admin, campaign, "audience", { q: "din" })).toEqual(["Dina"]);
  });

  test("it is whom the launcher sees, and each viewer's figures are of whom they see", async () => {
    const [smtp, admin, north, south] = [
      await serveSmtp(),
      await anAdministrator(),
      await aMarketer(),
      await aMarketer(),
    ];
    await aReader(north, "Ana");
    await aReader(south, "Beto");
    const campaign = await aCampaign(admin);
    await launch(north, campaign);
    await workFor(2);
    expect(addressesIn(smtp)).toEqual(["ana@example.com"]);
    expect([
      (await getCampaign(south, campaign)).fates.sent,
      await namesBehind(south, campaign, "sent"),
    ]).toEqual([0, []]);
    expect([await rulesToldTo(north), await rulesToldTo(south)]).toEqual([["campaignFinished"], []]);

    const bare = await aStaffMember({ holding: ["campaigns:manage"] });
    expect(await getCampaign(bare, campaign)).toMatchObject({
      fates: null,
      results: { leads: null, contracts: null },
    });
    expect(await refusalOf(namesBehind(bare, campaign, "contracts"))).toBe("input.forbidden");
  });

  test("one whose launcher has left waits for someone else", async () => {
    const [smtp, admin, north] = [await serveSmtp(), await anAdministrator(), await aMarketer()];
    await aReader(north, "Ana");
    const campaign = await aCampaign(admin);
    await launch(north, campaign);
    await db.update(users).set({ deactivatedAt: clock.now() }).where(eq(users.id, north.id));
    await workFor(1);
    expect(await getCampaign(admin, campaign)).toMatchObject({ status: "paused", trouble: "launcher" });
    expect(await rulesToldTo(admin)).toEqual(["campaignPaused"]);
    await resumeCampaign(admin, campaign);
    await workFor(1);
    expect(smtp.received).toHaveLength(1);
  });
});

describe("sending", () => {
  test("a launch says what keeps it from going", async () => {
    const admin = await anAdministrator();
    const campaign = await aCampaign(admin);
    expect(await refusalOf(launch(admin, campaign))).toBe("campaigns.noMailServer");
    await serveSmtp();
    expect(await refusalOf(launch(admin, campaign))).toBe("campaigns.nobody");
    await aReader(admin, "Ana");
    expect(await refusalOf(launch(admin, campaign, { startsOn: "15/03/2026" }))).toBe("campaigns.dayAndTime");
    expect(await refusalOf(launch(admin, campaign, { startsOn: "10/03/2026", startsAt: "9" }))).toBe(
      "campaigns.inThePast",
    );
    await launch(admin, campaign);
    for (const attempt of [launch, deleteCampaign])
      expect(await refusalOf(attempt(admin, campaign))).toBe("campaigns.launched");
    await cancelCampaign(admin, campaign);
    await workFor(1);
    expect(await getCampaign(admin, campaign)).toMatchObject({ status: "draft", fates: null });
  });

  test("a promotion set for Sunday waits for Monday, skips those without consent, and keeps its words", async () => {
    const [smtp, admin] = [await serveSmtp(), await anAdministrator()];
    const [, leaving] = [
      await aReader(admin, "Ana"),
      await aReader(admin, "Beto"),
      await aReader(admin, "Cora", { agrees: [] }),
    ];
    const campaign = await aCampaign(admin);
    await launch(admin, campaign, { startsOn: "15/03/2026", startsAt: "10:00" });
    const { waitsUntil, mail } = await getCampaign(admin, campaign);
    expect(waitsUntil).toBe("2026-03-16T12:00:00.000Z");
    const rewritten = { names: { es: "Otra" }, subjects: { es: "Otra" }, bodies: { es: "<p>Otra</p>" } };
    await saveMailTemplate(admin, { mailTemplateId: mail.templateId, ...rewritten });

    clock.set("2026-03-15T15:00:00Z");
    await workFor(2);
    expect([smtp.received, (await getCampaign(admin, campaign)).status]).toEqual([[], "scheduled"]);
    await withdraw(admin, leaving);
    clock.set(waitsUntil);
    await workFor(2);
    expect(smtp.received).toMatchObject([{ subject: "Charla para Ana" }]);
    expect(await getCampaign(admin, campaign)).toMatchObject({
      status: "done",
      fates: {
        audience: 3,
        sent: 1,
        skipped: 2,
        leftOut: [{ reason: "withdrawn" }, { reason: "noConsent" }],
      },
    });
  });

  test("it keeps its pace, stops when paused, and asks again about each person", async () => {
    const [smtp, admin] = [await serveSmtp(), await anAdministrator()];
    await someReaders(admin, 5);
    const campaign = await aCampaign(admin);
    await launch(admin, campaign, { perMinute: 1 });
    await runQueuedJobs();
    passMinutes(0.9);
    await workFor(1);
    expect(smtp.received).toHaveLength(1);
    await workFor(1);
    await pauseCampaign(admin, campaign);
    await workFor(3);
    expect((await getCampaign(admin, campaign)).fates).toMatchObject({ sent: 2, waiting: 3 });

    const { content } = (await listBehindFigure(admin, { ...campaign, figure: "waiting" })).page;
    await addSuppressions(admin, { addresses: `${content[0].name}@example.com` });
    await updateContact(admin, { contactId: content[1].id, email: smtp.received[0].to[0].address });
    clock.advanceDays(1);
    await resumeCampaign(admin, { ...campaign, perMinute: 600 });
    await workFor(2);
    expect(new Set(addressesIn(smtp)).size).toBe(3);
    expect(await getCampaign(admin, campaign)).toMatchObject({
      status: "done",
      fates: { sent: 3, leftOut: [{ reason: "suppressed" }, { reason: "sharedAddress" }] },
    });
  });

  test("pausing holds what is already queued, and cancelling withholds it", async () => {
    let isBusy = true;
    const smtp = await serveSmtp({ onRcptTo: (_to, _session, done) => done(isBusy && refusal(451)) });
    const admin = await anAdministrator();
    await someReaders(admin, 2);
    const campaign = await aCampaign(admin);
    await launch(admin, campaign, { perMinute: 1 });
    await runQueuedJobs();
    isBusy = false;
    await pauseCampaign(admin, campaign);
    await workFor(3);
    await cancelCampaign(admin, campaign);
    await workFor(1);
    expect(smtp.received).toEqual([]);
    expect((await getCampaign(admin, campaign)).fates).toMatchObject({
      waiting: 0,
      leftOut: [{ reason: "cancelled", count: 2 }],
    });
  });

  test("a second campaign on the same day reaches them the next", async () => {
    const [smtp, admin] = [await serveSmtp(), await anAdministrator()];
    await aReader(admin, "Ana");
    const [first, second] = [await aCampaign(admin), await aCampaign(admin)];
    for (const campaign of [first, second]) await launch(admin, campaign).then(() => workFor(2));
    expect(await getCampaign(admin, second)).toMatchObject({
      status: "sending",
      link: expect.stringMatching(/marzo-2$/),
      fates: { heldByLimit: 1 },
    });
    clock.advanceDays(1);
    await workFor(2);
    expect([smtp.received.length, (await getCampaign(admin, second)).status]).toEqual([2, "done"]);
  });

  test("a server that refuses everything pauses it, and the failed can be tried again", async () => {
    let isBroken = true;
    const smtp = await serveSmtp({ onMailFrom: (_from, _session, done) => done(isBroken && refusal(550)) });
    const admin = await anAdministrator();
    await someReaders(admin, 22);
    const campaign = await aCampaign(admin);
    await launch(admin, campaign, { perMinute: 120 });
    await workFor(3);
    expect(await getCampaign(admin, campaign)).toMatchObject({
      status: "paused",
      trouble: "failures",
      fates: { failed: 20, waiting: 2 },
    });

    isBroken = false;
    await resumeCampaign(admin, campaign);
    await workFor(2);
    await retryFailed(admin, campaign);
    await workFor(2);
    expect([new Set(addressesIn(smtp)).size, smtp.received.length]).toEqual([22, 22]);
    expect(await getCampaign(admin, campaign)).toMatchObject({
      status: "done",
      fates: { sent: 22, failed: 0 },
    });
  });

  test.each([0, 1])("two files that are merged halfway get one copy (%i)", async (kept) => {
    const [smtp, admin] = [await serveSmtp(), await anAdministrator()];
    await someReaders(admin, 2);
    const campaign = await aCampaign(admin);
    await launch(admin, campaign, { perMinute: 1 });
    await runQueuedJobs();
    const { content } = (await listBehindFigure(admin, campaign)).page;
    const ids = content.sort((one, other) => one.fate.localeCompare(other.fate)).map(({ id }) => id);
    await mergeContacts(admin, { contactId: ids[kept], sourceId: ids[1 - kept] });
    clock.advanceDays(1);
    await workFor(2);
    expect([smtp.received.length, (await getCampaign(admin, campaign)).fates]).toMatchObject([
      1,
      { audience: 1, sent: 1 },
    ]);
  });

  test("a test goes to the tester alone, and someone who lacks a value is left out", async () => {
    const [smtp, admin] = [await serveSmtp(), await anAdministrator({ email: "duena@example.com" })];
    await aReader(admin, "Ana");
    const campaign = await aCampaign(admin, {
      words: {
        subjects: { es: "Hola, {{customer.firstName}}" },
        bodies: { es: "<p>En {{customer.city}}</p>" },
      },
    });
    await sendTest(admin, campaign);
    await launch(admin, campaign);
    await workFor(2);
    expect(smtp.received).toMatchObject([
      { to: [{ address: "duena@example.com" }], subject: "[Test] Hola, Ana" },
    ]);
    expect((await getCampaign(admin, campaign)).fates.leftOut).toEqual([
      { reason: "missingValues", count: 1 },
    ]);
  });
});

async function sign(admin, contactId) {
  const { productId } = await saveProduct(admin, {
    names: { es: crypto.randomUUID() },
    price: "900.000",
    taxRate: "0",
  });
  const { contractId } = await draftContract(admin, {
    contactId,
    productId,
    count: 1,
    firstDueOn: today(admin),
  });
  await recordPaperSignature(admin, { contractId, signerName: "Marta", signedOn: today(admin) });
}

describe("results", () => {
  async function inquireBy(link, firstName) {
    const { pathname, searchParams } = new URL(link);
    const form = await followLink(await guest(), {
      code: pathname.split("/")[2],
      ...Object.fromEntries(searchParams),
    });
    const origin = Object.fromEntries(new URL(form, link).searchParams);
    return anInquiry({
      firstName,
      email: `${firstName}@example.org`,
      message: crypto.randomUUID(),
      ...origin,
    });
  }

  test("the link, in a mail or an ad, leads to inquiries, leads, contracts and their cost", async () => {
    const [smtp, admin] = [await serveSmtp(), await anAdministrator()];
    const ana = await aReader(admin, "Ana");
    await sign(admin, ana);
    const campaign = await aCampaign(admin);
    await launch(admin, campaign);
    await workFor(2);
    const { link } = await getCampaign(admin, campaign);

    const { inquiryId } = await inquireBy(/http\S+\/go\/\S+/.exec(smtp.received[0].text)[0], "Ana");
    await attachInquiry(admin, { inquiryId, contactId: ana });
    const fromAd = await inquireBy(`${link}?utm_source=instagram&utm_campaign=otra`, "Marta");
    expect(fromAd.utm).toEqual({ campaign: "charla-de-marzo", source: "instagram" });
    const { contactId: marta } = await makeLead(admin, fromAd);
    await markInquiry(admin, { inquiryId: (await inquireBy(link, "Robot")).inquiryId, status: "spam" });
    await inquireBy(link, "Nora");
    for (const contactId of [ana, marta, marta]) await sign(admin, contactId);
    await changeDetails(admin, { ...campaign, name: "Otro nombre", cost: "1.000.000" });

    const { results, clicks } = await getCampaign(admin, campaign);
    expect([clicks, results]).toMatchObject([
      4,
      { clicked: 1, inquiries: 3, leads: 2, contracts: 3, costPerContract: "333333" },
    ]);
    for (const figure of ["clicked", "inquiries", "leads", "contracts"])
      expect(await namesBehind(admin, campaign, figure), figure).toHaveLength(results[figure]);
    expect((await listCampaigns(admin)).content).toMatchObject([
      { sent: 1, contracts: 3, costPerContract: "333333" },
    ]);
    expect((await listCampaigns(await aMarketer())).content).toMatchObject([
      { leads: 0, contracts: 0, costPerContract: null },
    ]);
  });

  test("a contract goes to the last campaign alone, and to none after half a year", async () => {
    const admin = await anAdministrator();
    const [first, last] = [await aCampaign(admin), await aCampaign(admin)];
    const { contactId } = await makeLead(
      admin,
      await inquireBy((await getCampaign(admin, first)).link, "Marta"),
    );
    const { inquiryId } = await inquireBy((await getCampaign(admin, last)).link, "Marta");
    await attachInquiry(admin, { inquiryId, contactId });
    await sign(admin, contactId);
    clock.advanceDays(181);
    await sign(admin, contactId);
    expect((await listCampaigns(admin)).content).toMatchObject([
      { leads: 1, contracts: 1 },
      { leads: 1, contracts: 0 },
    ]);
    expect(await followLink(await guest(), { code: "ninguna", r: "x" })).toBe("/contact-form");
  });
});

describe("by WhatsApp", () => {
  connectWhatsApp();

  test("its values are filled, a test opens no chat, and replies and failures are told apart", async () => {
    const admin = await anAdministrator();
    await syncTemplates(admin);
    const phones = { Ana: "573005550101", Beto: "573005550102", Cora: "573005550103", Dina: "573005550104" };
    const ids = {};
    for (const [name, phone] of Object.entries(phones))
      ids[name] = await aReader(admin, name, { phone: `+${phone}` });
    const campaign = await aCampaign(admin, { template: "retomar", cost: 80_000 });
    expect(await refusalOf(launch(admin, campaign))).toBe("campaigns.unfilled");
    const variables = { body_1: "customer.firstName" };
    expect(await refusalOf(fillSlots(admin, { ...campaign, variables, texts: { body_2: "{{x}}" } }))).toBe(
      "campaigns.braces",
    );
    await fillSlots(admin, { ...campaign, variables: { ...variables, body_2: "campaign.link" } });

    await sendTest(admin, { ...campaign, phone: "310 555 0000" });
    expect(graph.sent.splice(0)).toMatchObject([{ to: "+573105550000" }]);
    await addSuppressions(admin, { addresses: "310 555 0000" });
    expect(await refusalOf(sendTest(admin, { ...campaign, phone: "310 555 0000" }))).toBe(
      "campaigns.testRefused",
    );

    graph.plan.push({ code: 131_026 });
    await launch(admin, campaign);
    await workFor(2);
    const [[failed], [answering, stopping]] = [
      await namesBehind(admin, campaign, "failed"),
      await namesBehind(admin, campaign, "sent"),
    ];
    expect(graph.sent[0].template.components[0].parameters[1].text).toMatch(/\/go\/charla-de-marzo\?r=/);
    for (const [name, text] of [
      [failed, "Hola"],
      [answering, "Quiero ir"],
      [answering, "¿Cuándo?"],
      [stopping, "STOP"],
    ])
      await write(text, {}, phones[name]);
    await sign(admin, ids[answering]);

    expect(await getCampaign(admin, campaign)).toMatchObject({
      status: "done",
      fates: { sent: 3, failed: 1 },
      results: { replied: 1, contracts: 1, costPerContract: "80000" },
    });
    expect(await namesBehind(admin, campaign, "replied")).toEqual([answering]);
    expect(await rulesToldTo(admin)).not.toContain("messageNotSent");
  });
});
