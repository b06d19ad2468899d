import { createRuntime } from "~/platform/runtime.server";
import { readSettings } from "~/platform/settings.server";

/** Four advisers who share nothing, each with two customers, and each of those with a chat. */
export async function makePeople({ settings, sql }) {
  // The factories take the runtime as they are imported.
  globalThis.tramiteRuntime = createRuntime(readSettings(settings));
  const { anAdministrator, aStaffMember, portalUserOf } = await import("../support/people");
  const { createContact } = await import("~/features/contacts/create-contact.server");
  const { sessionCookie } = await import("~/http/cookies.server");

  // On a slow machine the run outlasts the hour after which idle staff are locked out.
  await sql`update firm set idle_minutes = null`;
  const admin = await anAdministrator();
  const [users, chats] = [[], []];
  for (let count = 0; count < 4; count++) {
    const adviser = { ...(await aStaffMember()), isStaff: true, chats: [] };
    users.push({ ...adviser, cookie: (await sessionCookie.set(adviser.secret)).split(";")[0] });
    for (const firstName of ["Lucía", "Mateo"]) {
      const email = `${chats.length}@example.com`;
      const { id: contactId } = await createContact(adviser, { firstName, email });
      const customer = await portalUserOf(adviser, contactId);
      const [{ id }] = await sql`select id from chats where contact_id = ${contactId}`;
      const chat = { id, contactId, email };
      chats.push(chat);
      adviser.chats.push(chat);
      users.push({ ...customer, isStaff: false, chats: [chat] });
    }
  }
  return { admin, users, chats };
}
