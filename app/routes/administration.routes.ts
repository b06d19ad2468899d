import { route, type RouteConfigEntry } from "@remix-run/route-config";

export const unframed: RouteConfigEntry[] = [];

export const staff: RouteConfigEntry[] = [
  route("admin/users", "routes/admin/users/list.tsx"),
  route("admin/users/:userId", "routes/admin/users/user.tsx"),
  route("admin/roles", "routes/admin/roles.tsx"),
  route("admin/security-groups", "routes/admin/security-groups.tsx"),
];

export const portal: RouteConfigEntry[] = [];
