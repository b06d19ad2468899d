import fc from "fast-check";
import { beforeEach, describe, expect, test } from "vitest";
import { aStaffMember } from "../../../../test/support/people";
import { createContact } from "../create-contact.server";
import { listContacts, pickContacts } from "../list-contacts.server";
import { updateContact } from "../update-contact.server";
import { parseTerms } from "./terms";

describe("searching", () => {
  let adviser;
  let alvaro;
  const search = async (q) => (await listContacts(adviser, { q })).content.map(({ name }) => name);

  beforeEach(async () => {
    adviser = await aStaffMember();
    const identities = {
      email: "a.nunez@example.com",
      phone: "324 555 0142",
      documentNumber: "1.020.304.050",
    };
    alvaro = await createContact(adviser, { firstName: "Álvaro", lastName: "Núñez", ...identities });
    await createContact(adviser, {
      firstName: "Alba",
      lastName: "O'Connor-Núñez",
      documentNumber: "AV123456",
    });
    await createContact(await aStaffMember(), {
      firstName: "Álvaro",
      lastName: "Núñez Ajeno",
      ...identities,
    });
  });

  test.each([
    "alvaro nunez",
    "NUÑEZ alv",
    "NUÑEZ álv".normalize("NFD"),
    "a.nunez@",
    "A.Nunez@example.com",
    "3245550142",
    "324 555",
    "+57 (324) 555-0142",
    "1020304050",
    "1.020.304",
    "alvaro 324 555",
  ])("%s finds Álvaro Núñez, and not a colleague's namesake", async (query) => {
    expect(await search(query)).toEqual(["Álvaro Núñez"]);
    expect((await pickContacts(adviser, { find: query })).map(({ id }) => id)).toEqual([alvaro.id]);
  });

  test.each(["oconnor", "o'con nun", "av123", "AV-123456", "AV 123 456", "alba av123456"])(
    "%s finds Alba",
    async (query) => {
      expect(await search(query)).toEqual(["Alba O'Connor-Núñez"]);
    },
  );

  test.each(["lvaro", "alvaro perez", "%", "_", "'; --", "alba 324"])("%s finds nobody", async (query) => {
    expect(await search(query)).toEqual([]);
  });

  test("follows an edit", async () => {
    await updateContact(adviser, { contactId: alvaro.id, lastName: "Muñoz" });
    expect([await search("alvaro munoz"), await search("alvaro nunez")]).toEqual([["Álvaro Muñoz"], []]);
  });
});

test("terms do not depend on case or on how accents are encoded", () => {
  const typed = fc.string({ unit: fc.constantFrom(..."añÁéüç Z1.-'@") });
  fc.assert(
    fc.property(typed, (query) => {
      expect(parseTerms(query.toUpperCase().normalize("NFD"))).toEqual(parseTerms(query));
    }),
  );
});
