import { route, type RouteConfigEntry } from "@remix-run/route-config";

export const unframed: RouteConfigEntry[] = [];

export const staff: RouteConfigEntry[] = [
  route("admin/users", "routes/admin/users/list.tsx"),
  route("admin/users/:userId", "routes/admin/users/user.tsx"),
  route("admin/roles", "routes/admin/roles.tsx"),
  route("admin/security-groups", "routes/admin/security-groups.tsx"),
  route("admin/settings", "routes/admin/settings/general.tsx"),
  route("admin/settings/hours", "routes/admin/settings/hours.tsx"),
  route("admin/settings/customers", "routes/admin/settings/customers.tsx"),
  route("admin/settings/security", "routes/admin/settings/security.tsx"),
  route("admin/settings/services", "routes/admin/settings/services.tsx"),
  route("admin/settings/mail", "routes/admin/settings/outbox.tsx"),
  route("admin/settings/mail/:mailId", "routes/admin/settings/mail.tsx"),
  route("admin/audit", "routes/admin/audit.tsx"),
];

export const portal: RouteConfigEntry[] = [];
