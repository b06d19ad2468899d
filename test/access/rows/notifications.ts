import { createECDH } from "node:crypto";
import { eq } from "drizzle-orm";
import { notifications } from "~db/schema/notifications";
import { db } from "../../support/people";
import { anyone, answers, portal, redirects, signedIn, staff } from "../answers";

/** The entry that Lucía's message left in her adviser's panel. */
export async function prepare({ actors }) {
  const [{ id: entryId }] = await db
    .select()
    .from(notifications)
    .where(eq(notifications.userId, actors.owner.id));
  return { entryId, entry: { id: entryId }, posted: { title: "Call back" } };
}

export const pages = {
  "/admin/notifications": staff,
  "/admin/notifications?tab=messages": staff,
  "/admin/notifications/choices": staff,
  "/app/notifications": portal,
  "/app/notifications?tab=messages": portal,
  "/app/notifications/choices": portal,
  "/notifications/:entryId": redirects,
  "/manifest.webmanifest": anyone,
  "/service-worker.js": anyone,
  "/offline": anyone,
  "/icons/:name": answers(404, { guest: 404 }),
};

const entryForms = (who) => ({
  mark: [who, { entryId: ":entryId", read: "true" }],
  markAllRead: [who, { panel: "message" }],
  delete: [who, { entryId: ":entryId" }],
});

const device = {
  endpoint: "https://push.invalid/device",
  p256dh: createECDH("prime256v1").generateKeys("base64url"),
  auth: "A".repeat(22),
};

const choiceForms = (who) => ({ saveChoices: [who], subscribe: [who, device], unsubscribe: [who] });

export const forms = {
  "/admin/notifications": entryForms(staff),
  "/admin/notifications/choices": choiceForms(staff),
  "/app/notifications": entryForms(portal),
  "/app/notifications/choices": { ...choiceForms(portal), chooseWhatsApp: [portal] },
};

const panelCalls = (panel) => ({
  [`GET /api/common/${panel}s`]: [signedIn],
  [`POST /api/common/${panel}s`]: [signedIn, { [panel]: ":posted" }],
  [`PATCH /api/common/${panel}s`]: [signedIn, { id: ":entryId", [panel]: ":posted" }],
  [`DELETE /api/common/${panel}s`]: [signedIn, { id: ":entryId" }],
  [`GET /api/common/${panel}s/mark-all-as-read`]: [signedIn],
  [`POST /api/common/${panel}s/toggle-read-status`]: [signedIn, { [panel]: ":entry" }],
});

export const calls = { ...panelCalls("message"), ...panelCalls("notification") };
