/** What a feature holds of a contact's file, and how that is merged, erased and exported. */
import { inArray } from "drizzle-orm";
import type { PgColumn, PgTable } from "drizzle-orm/pg-core";
import type { Transaction } from "~db/client.server";
import { repoint } from "~db/repoint";
import { users } from "~db/schema/users";
import { subquery } from "~db/sql";
import type sections from "~/i18n/locales/en/lifecycle.json";
import type { Need } from "./actor";
import type { Context, Visit } from "./operation.server";

export interface Merge {
  /** The contact that disappears, and the one that remains. Both are locked alone. */
  sourceId: string;
  targetId: string;
  /** Whose sign-in remains, when both have one. */
  accountOf: string;
}

/** One thing on file: as data, as a line for a person to read, and with the files that it owns. */
export interface Entry {
  record: object;
  text: string;
  at?: Date | null;
  fileIds?: (string | null)[];
  folder?: string;
}

export interface FileSection {
  name: keyof (typeof sections)["sections"];
  needs: Need;
  list(context: Context, contactId: string): Promise<Entry[]>;
}

export interface FilePart {
  /** The tables that it answers for. A test fails when one that leads to a contact is in no part. */
  tables: PgTable[];
  merge(tx: Transaction, merge: Merge, visit: Visit): Promise<void>;
  erase(tx: Transaction, contactIds: string[], visit: Visit): Promise<void>;
  sections: FileSection[];
}

/** For a table whose rows simply follow their contact, and go with it. */
export function rowsOfContact(table: PgTable & { contactId: PgColumn }): Omit<FilePart, "sections"> {
  return {
    tables: [table],
    merge: (tx, merge) => repoint(tx, merge, table.contactId),
    erase: async (tx, contactIds) =>
      void (await tx.delete(table).where(inArray(table.contactId, contactIds))),
  };
}

/** The portal accounts of these contacts, as a subquery. */
export const accountsOf = (contactIds: string[]) =>
  subquery.select({ id: users.id }).from(users).where(inArray(users.contactId, contactIds));
