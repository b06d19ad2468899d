import { route, type RouteConfigEntry } from "@remix-run/route-config";

export const unframed: RouteConfigEntry[] = [];

export const staff: RouteConfigEntry[] = [
  route("admin/products", "routes/admin/products/products.tsx"),
  route("admin/categories", "routes/admin/products/categories.tsx"),
  route("admin/contracts", "routes/admin/contracts/list.tsx"),
  route("admin/contracts/instalments", "routes/admin/contracts/instalments.tsx"),
  route("admin/contracts/payments", "routes/admin/contracts/payments.tsx"),
  route("admin/contracts/templates", "routes/admin/contracts/texts.tsx"),
  route("admin/contracts/templates/new", "routes/admin/contracts/text.tsx", { id: "new-contract-text" }),
  route("admin/contracts/templates/:contractTemplateId", "routes/admin/contracts/text.tsx"),
  route("admin/contracts/:contractId", "routes/admin/contracts/contract.tsx"),
];

export const portal: RouteConfigEntry[] = [
  route("app/contracts", "routes/app/contracts/list.tsx"),
  route("app/contracts/:contractId", "routes/app/contracts/contract.tsx"),
];
