import { route, type RouteConfigEntry } from "@remix-run/route-config";

export const unframed: RouteConfigEntry[] = [];

export const staff: RouteConfigEntry[] = [
  route("admin/customers/imports", "routes/admin/imports/list.tsx"),
  route("admin/customers/imports/:importId", "routes/admin/imports/import.tsx"),
];

export const portal: RouteConfigEntry[] = [];
