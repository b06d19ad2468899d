import { addShortcut } from "~/features/shortcuts/shortcuts.server";
import {
  advisers,
  answers,
  anyone,
  home,
  itsPeople,
  portal,
  redirects,
  signedIn,
  staff,
  today,
} from "../answers";

export async function prepare({ actors }) {
  const shortcut = await addShortcut(actors.owner, { label: "Lucía", link: "/admin/customers" });
  return { shortcutId: shortcut.id, language: "es", shortcut: { label: "Chat", link: "/admin/chat" } };
}

export const pages = {
  "/": redirects,
  "/admin": redirects,
  "/*": answers(404, { guest: 404 }),
  "/healthz": anyone,
  "/readyz": anyone,
  // No user's token opens it, and with no METRICS_TOKEN it is not there.
  "/metrics": Object.fromEntries(Object.keys(anyone).map((actor) => [actor, 404])),
  "/api/openapi.json": anyone,
  "/preferences": answers(home, { guest: home }),
  "/home": anyone,
  "/assets/i18n/:language.json": anyone,
  // Whoever may not see the chat gets an empty panel.
  "/quick-chat?chatId=:chatId": anyone,
  "/admin/search?query=lucia": staff,
  "/admin/shortcuts": staff,
  "routes/admin/frame.tsx": staff,
  "/example": today,
  "/admin/home": today,
  "routes/app/frame.tsx": portal,
};

export const forms = {
  "/preferences": {
    language: [anyone, { language: "fr" }],
    theme: [anyone, { theme: "teal" }],
    scheme: [anyone, { scheme: "dark" }],
    density: [anyone, { density: "default" }],
    layout: [staff, { layout: "thin" }],
    status: [signedIn, { status: "away" }],
    welcomed: [portal],
  },
  "/admin/shortcuts": {
    add: [staff, { label: "Chat", link: "/admin/chat" }],
    update: [staff, { id: ":shortcutId", description: "Mine" }],
    remove: [staff, { id: ":shortcutId" }],
  },
};

export const calls = {
  "GET /api/common/navigation": [signedIn],
  "GET /api/v1/admin/navigation": [staff],
  "POST /api/common/search": [signedIn, { query: "lucia" }],
  "GET /api/v1/admin/contacts/search": [advisers],
  "GET /api/v1/admin/proceedings/search": [advisers],
  "GET /api/v1/contacts/:contactId/visitors": [itsPeople],
  "GET /api/common/shortcuts": [signedIn],
  "POST /api/common/shortcuts": [signedIn, { shortcut: ":shortcut" }],
  "PATCH /api/common/shortcuts": [signedIn, { id: ":shortcutId", shortcut: ":shortcut" }],
  "DELETE /api/common/shortcuts": [signedIn, { id: ":shortcutId" }],
};
