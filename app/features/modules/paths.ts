interface PartAddress {
  contactId: string;
  moduleId: string;
  aboutContactId: string;
}

export type Side = "staff" | "portal";

/** Where all of a file's modules are listed. */
export const filePath = (side: Side, contactId: string): string =>
  side === "staff" ? `/admin/customers/${contactId}?tab=answers` : "/app/file";

/** Where one module is answered about one person. */
export function partPath(side: Side, { contactId, moduleId, aboutContactId }: PartAddress): string {
  const page =
    side === "staff" ? `/admin/customers/${contactId}/modules/${moduleId}` : `/app/file/${moduleId}`;
  return aboutContactId === contactId ? page : `${page}?aboutContactId=${aboutContactId}`;
}
