import { expect, test } from "vitest";
import { contacts } from "~db/schema/contacts";
import { shareContact } from "~/features/contacts/change-access.server";
import { createContact } from "~/features/contacts/create-contact.server";
import { aGroup, anAdministrator, aStaffMember, db } from "../../test/support/people";
import { visibleTo } from "./visibility.server";

test("every wording of the rule gives the same people", async () => {
  const [admin, inGroup] = [await anAdministrator(), await aGroup()];
  const adviser = await aStaffMember({ inGroup });
  await createContact(adviser, { firstName: "Own" });
  for (const [firstName, groupId] of [
    ["Shared", inGroup],
    ["Hidden", await aGroup()],
  ]) {
    const { id: contactId } = await createContact(admin, { firstName });
    await shareContact(admin, { contactId, groupIds: [groupId] });
  }

  for (const reach of [undefined, "few", "some", "many"])
    for (const approach of [undefined, "byRow", "fromContacts"]) {
      const seen = await db
        .select()
        .from(contacts)
        .where(visibleTo({ ...adviser.actor, reach, approach }, contacts.id));
      expect(seen.map(({ name }) => name).sort(), `${reach}, ${approach}`).toEqual(["Own", "Shared"]);
    }
});
