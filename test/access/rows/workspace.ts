import { advisers, anyone, redirects, staff } from "../answers";

export const prepare = () => ({ icon: "feather:bell", iconSet: "feather" });

export const pages = {
  "/apps/chat/:chatId": { ...redirects, customer: 403, lead: 403 },
  "/pages/activities": advisers,
  "/ui/icons": staff,
  "/ui/icons/:icon": anyone,
  "/docs/changelog": staff,
};

export const calls = {
  "GET /api/pages/activities": [advisers],
  "GET /api/ui/icons": [staff],
  "GET /api/ui/icons/:iconSet": [staff],
};
