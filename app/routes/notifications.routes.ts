import { route, type RouteConfigEntry } from "@remix-run/route-config";

export const unframed: RouteConfigEntry[] = [
  route("notifications/:entryId", "routes/open-entry.ts"),
  route("manifest.webmanifest", "routes/install/manifest.ts"),
  route("service-worker.js", "routes/install/service-worker.ts"),
  route("offline", "routes/install/offline.ts"),
  route("icons/:name", "routes/install/icon.ts"),
];

export const staff: RouteConfigEntry[] = [
  route("admin/notifications", "routes/admin/notifications/list.tsx"),
  route("admin/notifications/choices", "routes/admin/notifications/choices.tsx"),
];

export const portal: RouteConfigEntry[] = [
  route("app/notifications", "routes/app/notifications/list.tsx"),
  route("app/notifications/choices", "routes/app/notifications/choices.tsx"),
];
