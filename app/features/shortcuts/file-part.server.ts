import { inArray } from "drizzle-orm";
import { shortcuts } from "~db/schema/shortcuts";
import { accountsOf, type FilePart } from "~/access/file-part.server";

export const shortcutPart: FilePart = {
  tables: [shortcuts],
  // They belong to an account, which keeps them.
  merge: () => Promise.resolve(),
  async erase(tx, contactIds) {
    await tx.delete(shortcuts).where(inArray(shortcuts.userId, accountsOf(contactIds)));
  },
  sections: [],
};
