import { firm } from "~db/schema/firm";
import { mails } from "~db/schema/mails";
import { saveBrand } from "~/features/firm/brand.server";
import { saveRole } from "~/features/team/roles.server";
import { inviteUser } from "~/features/team/save-user.server";
import { anUpload } from "../../support/cases";
import { db } from "../../support/people";
import { makePhoto } from "../../support/specimens";
import { administrators, anyone, itsStaff } from "../answers";

const brand = { productName: "Trámite", companyName: "Firma", brandColor: "#112233", defaultLayout: "thin" };
const member = { firstName: "Nora", email: "nora@example.com" };
const withoutMailServer = { ...administrators, admin: 409 };

export async function prepare({ actors: { admin } }) {
  const { userId } = await inviteUser(admin, member);
  await saveBrand(admin, { ...brand, logo: await anUpload("logo.jpg", await makePhoto()) });
  const [[{ logoId }], [{ id: mailId }]] = [await db.select().from(firm), await db.select().from(mails)];
  const { roleId } = await saveRole(admin, { name: "Intern" });
  return { userId, logoId, mailId, roleId, key: "welcomeVideoUrl" };
}

export const pages = {
  "/admin/users": administrators,
  "/admin/users/:userId": administrators,
  "/admin/roles": administrators,
  "/admin/security-groups": administrators,
  "/admin/settings": administrators,
  "/admin/settings/hours": administrators,
  "/admin/settings/customers": administrators,
  "/admin/settings/security": administrators,
  "/admin/settings/apps": administrators,
  "/admin/settings/services": administrators,
  "/admin/settings/system": administrators,
  "/admin/settings/mail": administrators,
  "/admin/settings/mail/:mailId": administrators,
  "/admin/audit": administrators,
  "/admin/audit?dialog=contact": administrators,
  "/admin/customers/:contactId?dialog=access": itsStaff,
};

export const forms = {
  "/admin/users": { invite: [administrators, { firstName: "Iván", email: "ivan@example.com" }] },
  "/admin/users/:userId": {
    update: [administrators, member],
    inviteAgain: [administrators],
    resetCodes: [administrators],
    handOver: [administrators, { colleagueId: ":ownerId" }],
    deactivate: [administrators],
    reactivate: [administrators],
  },
  "/admin/roles": {
    save: [administrators, { name: "Translator" }],
    delete: [administrators, { roleId: ":roleId" }],
  },
  "/admin/security-groups": {
    save: [administrators, { name: "Cali" }],
    delete: [administrators, { groupId: ":groupId" }],
  },
  "/admin/settings": {
    saveBrand: [administrators, brand],
    saveRegion: [administrators, { formatLanguage: "fr", country: "CA", currency: "CAD", timeZone: "UTC" }],
  },
  "/admin/settings/hours": {
    saveHours: [administrators, { weekday1: "9-17" }],
    saveReminderDays: [administrators, { reminderDays: "14, 2" }],
    saveHolidayCountry: [administrators, { holidayCountry: "CA" }],
    addHoliday: [administrators, { day: "24/12/2026", name: "Novena" }],
    removeHoliday: [administrators, { day: "2026-12-24" }],
  },
  "/admin/settings/customers": {
    savePublicPage: [administrators],
    saveVideo: [administrators],
    saveFilingLimit: [administrators, { megabytes: "2" }],
    saveRetention: [administrators, { retentionYears: "5" }],
    saveConsent: [administrators],
  },
  "/admin/settings/security": { saveSecurity: [administrators] },
  "/admin/settings/apps": { saveApps: [administrators, { apps: "notes" }] },
  "/admin/settings/services": { test: [withoutMailServer, { service: "mail" }] },
  "/admin/settings/system": {
    retry: [administrators],
    discard: [administrators, { jobId: "1" }],
    backUp: [administrators],
  },
  "/admin/settings/mail/:mailId": { resend: [withoutMailServer] },
};

export const calls = {
  "GET /api/v1/public/settings/:key": [anyone],
  "GET /api/v1/public/logo/:logoId": [anyone],
};
