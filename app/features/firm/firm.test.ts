import { once } from "node:events";
import { createServer } from "node:http";
import getPort from "get-port";
import sharp from "sharp";
import { describe, expect, onTestFinished, test } from "vitest";
import { files } from "~db/schema/files";
import { inviteUser } from "~/features/team/save-user.server";
import { getFirm } from "~/platform/firm.server";
import { anUpload } from "../../../test/support/cases";
import { call } from "../../../test/support/http";
import { serveSmtp } from "../../../test/support/mail";
import { anAdministrator, aStaffMember, db } from "../../../test/support/people";
import { makePhoto } from "../../../test/support/specimens";
import { connectStomp, eventually, serveRealtime } from "../../../test/support/stomp";
import { runQueuedJobs } from "../../../test/support/worker";
import { saveBrand } from "./brand.server";
import { saveConsentTexts, savePublicPage, saveWelcomeVideo } from "./customer-texts.server";
import { addHoliday, listComingHolidays, removeHoliday, saveHolidayCountry } from "./holidays.server";
import { saveBusinessHours } from "./hours.server";
import { listMails, readMail, resendMail } from "./outbox.server";
import { listServices, testService } from "./outside-services.server";
import { saveRegion } from "./region.server";
import { saveSecurity } from "./security.server";
import { getSettings } from "./settings.server";

const brand = {
  productName: "Trámite",
  companyName: "Ci Canadá",
  brandColor: "#AA3366",
  defaultLayout: "thin",
};
const region = { formatLanguage: "fr", country: "CA", currency: "CAD", timeZone: "America/Toronto" };
const nora = { firstName: "Nora", email: "nora@example.com" };

const fieldsRefused = (saving) =>
  saving.then(
    () => [],
    ({ details }) => Object.keys(details.fields),
  );
const withSettings = (user, changes) => ({ ...user, settings: { ...user.settings, ...changes } });
const answering = (responseCode, message) => (_subject, _session, done) =>
  done(Object.assign(new Error(message), { responseCode }));

test("each form saves its own settings, and leaves the rest", async () => {
  const admin = await anAdministrator();
  await saveBrand(admin, brand);
  await saveRegion(admin, region);
  await saveBusinessHours(admin, { weekday1: "8-12, 14-18", weekday6: "9-1pm" });
  await savePublicPage(admin, { es: "Hola", en: " ", publicEmail: "Info@Example.com" });
  await saveSecurity(admin, { idleMinutes: "" });

  const firm = await getFirm(db);
  expect(firm).toMatchObject({
    brandColor: "#aa3366",
    defaultLayout: "thin",
    locale: "fr-CA",
    currency: "CAD",
    timeZone: "America/Toronto",
    publicEmail: "info@example.com",
    idleMinutes: null,
    consentVersion: 1,
    businessHours: [
      { weekday: 1, from: "08:00", until: "12:00" },
      { weekday: 1, from: "14:00", until: "18:00" },
      { weekday: 6, from: "09:00", until: "13:00" },
    ],
  });
  expect(firm.introductions).toEqual({ es: "Hola" });
});

test("a bad setting is refused by its field", async () => {
  const admin = await anAdministrator();
  for (const [save, good, bad] of [
    [saveBrand, brand, { brandColor: "red", defaultLayout: "empty" }],
    [saveBrand, brand, { logo: await anUpload() }],
    [saveRegion, region, { country: "XX", currency: "PESO", timeZone: "Bogotá" }],
    [saveBusinessHours, { weekday1: "8-18" }, { weekday2: "8-12, 2-6" }],
    [saveHolidayCountry, {}, { holidayCountry: "ZZ" }],
    [addHoliday, { name: "Past" }, { day: "01/01/2026" }],
    [saveWelcomeVideo, {}, { video: "https://example.com/video" }],
    [saveSecurity, {}, { idleMinutes: "1" }],
  ])
    expect(await fieldsRefused(save(admin, { ...good, ...bad }))).toEqual(Object.keys(bad));
});

test("the logo is re-encoded and public, and only the current one is kept or served", async () => {
  const admin = await anAdministrator();
  async function saveLogo(values) {
    await saveBrand(admin, { ...brand, ...values });
    return (await getFirm(db)).logoId;
  }
  const fetchLogo = (logoId) => call(null, "GET", `/api/v1/public/logo/${logoId}`);

  const first = await saveLogo({ logo: await anUpload("logo.jpg", await makePhoto()) });
  expect(await sharp((await fetchLogo(first)).bytes).metadata()).toMatchObject({ format: "webp" });
  expect(await saveLogo({})).toBe(first);

  await saveLogo({ logo: await anUpload("new.jpg", await makePhoto()) });
  expect((await fetchLogo(first)).status).toBe(404);
  expect(await saveLogo({ removeLogo: true })).toBeNull();
  expect(await db.$count(files)).toBe(0);
});

test("only the listed settings are public", async () => {
  const read = (key) => call(null, "GET", `/api/v1/public/settings/${key}`);
  expect((await read("welcomeVideoUrl")).json).toEqual({ value: null });
  await saveWelcomeVideo(await anAdministrator(), { video: " https://youtu.be/abcdefghijk?si=x " });
  expect((await read("welcomeVideoUrl")).json).toEqual({ value: "abcdefghijk" });
  for (const key of ["idleMinutes", "constructor"]) expect((await read(key)).status).toBe(404);
});

test("the consent's version rises whenever its words change, and only then", async () => {
  const admin = await anAdministrator();
  const { consentTexts: standard } = await getSettings(admin);
  expect(standard.es).toContain("Ci Canadá");

  for (const [save, input, consentVersion, languages] of [
    [saveConsentTexts, standard, 1, []],
    [saveConsentTexts, { ...standard, es: "Autorizo." }, 2, ["es"]],
    [saveConsentTexts, { es: "Autorizo." }, 2, ["es"]],
    [saveConsentTexts, { es: "" }, 3, []],
    [saveBrand, { ...brand, companyName: "Otra firma" }, 4, []],
  ]) {
    await save(admin, input);
    const firm = await getFirm(db);
    expect([firm.consentVersion, Object.keys(firm.consentTexts)]).toEqual([consentVersion, languages]);
  }
});

test("the coming holidays are the country's for a year, with the firm's own among them", async () => {
  const admin = await anAdministrator();
  const listDays = async () =>
    (await listComingHolidays({ ...admin, firm: await getFirm(db) })).coming.map(({ day }) => day);

  await addHoliday(admin, { day: "30/03/2026", name: "Semana Santa" });
  expect(await fieldsRefused(addHoliday(admin, { day: "2026-03-30", name: "Again" }))).toEqual(["day"]);
  // Colombia moves Saint Joseph's day from 19 March to the next Monday.
  expect((await listDays()).slice(0, 2)).toEqual(["2026-03-23", "2026-03-30"]);
  expect((await listDays()).at(-1)).toBe("2027-01-11");

  await saveHolidayCountry(admin, { holidayCountry: "" });
  await removeHoliday(admin, { day: "2026-03-30" });
  expect(await listDays()).toEqual([]);
});

test("requiring codes closes the sockets of staff", async () => {
  const socket = await connectStomp(await serveRealtime(), await aStaffMember());
  await saveSecurity(await anAdministrator(), { requiresTwoFactor: true });
  await eventually(() => expect(socket.isClosed).toBe(true));
});

describe("the outbox", () => {
  test("keeps a mail and its link while no server is set, and sends it once there is one", async () => {
    const admin = await anAdministrator();
    const { link } = await inviteUser(admin, nora);
    await runQueuedJobs();
    const [{ id: mailId }] = (await listMails(admin, { status: "unsent", q: "NORA" })).page.content;
    expect(await readMail(admin, { mailId })).toMatchObject({ link, canResend: false });

    const smtp = await serveSmtp();
    await resendMail(admin, { mailId });
    await runQueuedJobs();
    expect(smtp.mailsTo(nora.email)[0].text).toContain(link);
    expect(await readMail(admin, { mailId })).toMatchObject({ status: "sent", text: null, link: null });
    await expect(resendMail(admin, { mailId })).rejects.toMatchObject({ code: "firm.notResendable" });
  });

  test("says why a mail failed", async () => {
    const admin = await anAdministrator();
    await serveSmtp({ onRcptTo: answering(550, "No such mailbox") });
    await inviteUser(admin, nora);
    await runQueuedJobs();
    expect((await listMails(admin)).page.content).toMatchObject([
      {
        status: "failed",
        failure: { cause: "recipient", answer: expect.stringContaining("No such mailbox") },
      },
    ]);
  });

  test("is closed to someone who only manages settings", async () => {
    const manager = await aStaffMember({ holding: ["settings:manage"] });
    for (const operation of [listMails, readMail, resendMail])
      await expect(operation(manager, { mailId: "any" })).rejects.toMatchObject({ status: 403 });
  });
});

describe("testing a service", () => {
  const causeOf = async (user, service) => (await testService(user, { service })).failure?.cause ?? "works";

  test("mails the caller, and never shows the server's password", async () => {
    const admin = await anAdministrator({ email: "admin@example.com" });
    const smtp = await serveSmtp();
    expect(await causeOf(admin, "mail")).toBe("works");
    expect(smtp.mailsTo("admin@example.com")).toMatchObject([{ subject: "Test mail from Trámite" }]);

    const mail = { url: smtp.url.replace("//", "//user:hunter2@"), from: "firma@example.com" };
    expect(JSON.stringify(await listServices(withSettings(admin, { mail })))).not.toContain("hunter2");
  });

  test.each([
    ["credentials", { allowInsecureAuth: true, onAuth: answering(535, "Wrong password") }, "user:wrong@"],
    ["busy", { onRcptTo: answering(451, "Greylisted") }, ""],
    ["refused", { onMailFrom: answering(553, "Sender not allowed") }, ""],
  ])("tells a mail server's answer as %s", async (cause, options, credentials) => {
    const { url } = await serveSmtp(options);
    const mail = { url: url.replace("//", `//${credentials}`), from: "firma@example.com" };
    expect(await causeOf(withSettings(await anAdministrator(), { mail }), "mail")).toBe(cause);
  });

  test("reads the discovery document of the sign-in provider", async () => {
    const endpoints = { authorization_endpoint: "http://127.0.0.1/a", token_endpoint: "http://127.0.0.1/t" };
    const server = createServer(({ url }, response) =>
      response.end(JSON.stringify(url === "/good" ? endpoints : {})),
    );
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => server.close().closeAllConnections());

    const admin = await anAdministrator();
    const at = (path) =>
      withSettings(admin, { google: { discoveryUrl: `http://127.0.0.1:${server.address().port}${path}` } });
    expect(await causeOf(at("/good"), "google")).toBe("works");
    expect(await causeOf(at("/bad"), "google")).toBe("other");
    await expect(causeOf(admin, "google")).rejects.toMatchObject({ code: "firm.notConfigured" });
  });

  test("asks the realtime process whether it is ready", async () => {
    const admin = await anAdministrator();
    const { port } = new URL(await serveRealtime());
    expect(await causeOf(withSettings(admin, { realtimePort: port }), "realtime")).toBe("works");
    const realtimePort = await getPort({ host: "127.0.0.1" });
    expect(await causeOf(withSettings(admin, { realtimePort }), "realtime")).toBe("unreachable");
  });
});
