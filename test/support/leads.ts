import { eq } from "drizzle-orm";
import { inquiries } from "~db/schema/inquiries";
import { leadSources } from "~db/schema/leads";
import { submitInquiry } from "~/features/inquiries/contact-form.server";
import { aStaffMember, db, guest } from "./people";

export async function aSource(code, values = {}) {
  const [source] = await db
    .insert(leadSources)
    .values({ code, names: { en: code }, ...values })
    .returning();
  return source.id;
}

/** Someone who has accepted their invitation, and so can take a turn. */
export const aMember = (groupId, values = {}) =>
  aStaffMember({ inGroup: groupId, passwordHash: "set", ...values });

export const asking = { firstName: "Marta", email: "marta@example.com", message: "Hola", consent: true };

let senders = 0;

/** Sends the contact form, and answers the inquiry that holds that message. */
export async function anInquiry(changes = {}, visitor = {}) {
  const input = { ...asking, ...changes };
  await submitInquiry(
    { ...(await guest()), clientAddress: `192.0.2.${(senders++ % 250) + 1}`, ...visitor },
    input,
  );
  const [inquiry] = await db.select().from(inquiries).where(eq(inquiries.message, input.message));
  return { ...inquiry, inquiryId: inquiry.id };
}
