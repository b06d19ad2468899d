import type { outreach } from "~db/schema/outreach";
import type { ContactRow } from "~/features/contacts/records.server";
import type { composeLetter } from "~/features/mail-templates/compose.server";
import type { Language } from "~/i18n/languages";
import type { Purpose, Refused } from "./reasons";

export type Recipient = NonNullable<Parameters<typeof composeLetter>[3]> & { contactId: string };

/** What is read for a whole batch at once, so that a mail which only greets them asks the database nothing. */
type Person = Pick<ContactRow, "name" | "firstName" | "lastName"> & { language: Language | null };

export type Admitted = Recipient & { outreachId: string; matchKey: string; person: Person };

/** How one channel turns some content into messages. */
export interface Courier {
  /** A marketing template is a promotion, whatever it is sent as. */
  purpose: Purpose;
  write(recipient: Admitted): Promise<Refused | Pick<typeof outreach.$inferSelect, "mailId" | "messageId">>;
  /** Called once, after all have been written. */
  dispatch?(): Promise<void>;
}
