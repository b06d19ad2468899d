import { route, type RouteConfigEntry } from "@remix-run/route-config";

export const unframed: RouteConfigEntry[] = [];

export const staff: RouteConfigEntry[] = [
  route("admin/app-modules", "routes/admin/forms/modules.tsx"),
  route("admin/app-modules/:moduleId", "routes/admin/forms/module.tsx"),
  route("admin/customers/:contactId/modules/:moduleId", "routes/admin/customers/module.tsx"),
];

export const portal: RouteConfigEntry[] = [
  route("app/file", "routes/app/file/overview.tsx"),
  route("app/file/:moduleId", "routes/app/file/module.tsx"),
];
