import { answers, anyone, home, portal, redirects, staff, today } from "../answers";

export const pages = {
  "/": redirects,
  "/admin": redirects,
  "/*": answers(404, { guest: 404 }),
  "/healthz": anyone,
  "/readyz": anyone,
  "/api/openapi.json": anyone,
  "/preferences": answers(home, { guest: home }),
  "routes/admin/frame.tsx": staff,
  "/example": today,
  "/admin/home": today,
  "routes/app/frame.tsx": portal,
};

export const forms = {
  "/preferences": { language: [anyone, { language: "fr" }], scheme: [anyone, { scheme: "dark" }] },
};
