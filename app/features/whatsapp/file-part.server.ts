import { and, eq, inArray } from "drizzle-orm";
import { chats } from "~db/schema/chats";
import { whatsappNumbers } from "~db/schema/whatsapp";
import { subquery } from "~db/sql";
import type { FilePart } from "~/access/file-part.server";
import { inOneLine } from "~/platform/one-line";
import { toPhone } from "./numbers";
import { selectNumbersOf } from "./records.server";

const isOfContacts = (contactIds: string[]) =>
  inArray(
    whatsappNumbers.chatId,
    subquery.select({ id: chats.id }).from(chats).where(inArray(chats.contactId, contactIds)),
  );

export const whatsappPart: FilePart = {
  tables: [whatsappNumbers],

  // Anyone can make a lead by writing in under another's name, and must not get that person's file by a merge.
  async merge(tx, { sourceId, targetId }) {
    await tx
      .update(whatsappNumbers)
      .set({ proof: null, getsNotices: false })
      .where(and(isOfContacts([sourceId, targetId]), eq(whatsappNumbers.proof, "wrote_in")));
  },

  erase: async (tx, contactIds) => void (await tx.delete(whatsappNumbers).where(isOfContacts(contactIds))),

  sections: [
    {
      name: "whatsapp",
      needs: "chats:list",
      async list({ db }, contactId) {
        return (await selectNumbersOf(db, contactId)).map(({ number }) => {
          const { waId, waUserId, username, getsNotices, optedOutAt } = number;
          const text = inOneLine(waId && toPhone(waId), username, waUserId);
          return { record: { waId, waUserId, username, getsNotices, optedOutAt }, text };
        });
      },
    },
  ],
};
