import { route, type RouteConfigEntry } from "@remix-run/route-config";

export const unframed: RouteConfigEntry[] = [
  route("home", "routes/home.tsx"),
  route("quick-chat", "routes/quick-chat.ts"),
  route("assets/i18n/:language.json", "routes/translations.ts"),
];

export const staff: RouteConfigEntry[] = [
  route("admin/search", "routes/admin/search.tsx"),
  route("admin/shortcuts", "routes/admin/shortcuts.tsx"),
];

export const portal: RouteConfigEntry[] = [];
