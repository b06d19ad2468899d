import { route, type RouteConfigEntry } from "@remix-run/route-config";

export const unframed: RouteConfigEntry[] = [route("contact-form", "routes/contact-form.tsx")];

export const staff: RouteConfigEntry[] = [
  route("admin/leads", "routes/admin/leads/list.tsx"),
  route("admin/leads/board", "routes/admin/leads/board.tsx"),
  route("admin/leads/settings", "routes/admin/leads/settings.tsx"),
  route("admin/leads/:contactId", "routes/admin/leads/lead.tsx"),
  route("admin/lead-inquiries", "routes/admin/inquiries/inbox.tsx"),
  route("admin/lead-inquiries/:inquiryId", "routes/admin/inquiries/inquiry.tsx"),
];

export const portal: RouteConfigEntry[] = [];
