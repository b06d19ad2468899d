import { route, type RouteConfigEntry } from "@remix-run/route-config";

export const unframed: RouteConfigEntry[] = [route("calendar.ics", "routes/calendar-feed.ts")];

export const staff: RouteConfigEntry[] = [
  route("admin/tasks", "routes/admin/tasks/list.tsx"),
  route("admin/tasks/:taskId", "routes/admin/tasks/task.tsx"),
  route("admin/meetings", "routes/admin/meetings/calendar.tsx"),
  route("admin/meetings/new", "routes/admin/meetings/new.tsx"),
  route("admin/meetings/:meetingId", "routes/admin/meetings/meeting.tsx"),
  route("admin/meetings/:meetingId/edit", "routes/admin/meetings/edit.tsx"),
  route("admin/calendar", "routes/admin/meetings/own-calendar.tsx"),
  route("admin/documents/expiring", "routes/admin/documents/expiring.tsx"),
];

export const portal: RouteConfigEntry[] = [
  route("app/meetings", "routes/app/meetings/list.tsx"),
  route("app/meetings/book", "routes/app/meetings/book.tsx"),
];
