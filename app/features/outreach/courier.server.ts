import type { outreach } from "~db/schema/outreach";
import type { composeLetter } from "~/features/mail-templates/compose.server";
import type { Purpose, Refused } from "./reasons";

export type Recipient = NonNullable<Parameters<typeof composeLetter>[3]> & { contactId: string };

export type Admitted = Recipient & { outreachId: string; matchKey: string; name: string };

/** How one channel turns some content into messages. */
export interface Courier {
  /** A marketing template is a promotion, whatever it is sent as. */
  purpose: Purpose;
  write(recipient: Admitted): Promise<Refused | Pick<typeof outreach.$inferSelect, "mailId" | "messageId">>;
  /** Called once, after all have been written. */
  dispatch?(): Promise<void>;
}
