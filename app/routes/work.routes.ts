import { route, type RouteConfigEntry } from "@remix-run/route-config";

export const unframed: RouteConfigEntry[] = [];

export const staff: RouteConfigEntry[] = [
  route("admin/tasks", "routes/admin/tasks/list.tsx"),
  route("admin/tasks/:taskId", "routes/admin/tasks/task.tsx"),
];

export const portal: RouteConfigEntry[] = [];
