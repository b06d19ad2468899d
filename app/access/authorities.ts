/** What a role can grant. An administrator holds them all. */
export const authorities = [
  "customers:list",
  "customers:all",
  "customers:create",
  "customers:update",
  "customers:assign",
  "customers:archive",
  "customers:invite",
  "proceedings:list",
  "proceedings:create",
  "proceedings:update",
  "proceedings:override",
  "templates:manage",
  "documents:list",
  "documents:request",
  "documents:upload",
  "documents:approve",
  "document-types:manage",
  "chats:list",
  "chats:send",
  "chats:assign",
  "answers:list",
  "answers:update",
  "inquiries:list",
  "inquiries:update",
  "leads:manage",
  "forms:manage",
  "rating:manage",
  "users:manage",
  "roles:manage",
  "groups:manage",
  "settings:manage",
  "audit:list",
] as const;

export type Authority = (typeof authorities)[number];

/** What every lead and customer holds. The visibility rule keeps it to their own file. */
export const portalAuthorities: Authority[] = [
  "documents:list",
  "documents:upload",
  "chats:list",
  "chats:send",
  "answers:list",
  "answers:update",
];
