import { eq } from "drizzle-orm";
import { beforeEach, describe, expect, test } from "vitest";
import { contacts } from "~db/schema/contacts";
import { createContact } from "~/features/contacts/create-contact.server";
import { getContact } from "~/features/contacts/get-contact.server";
import { clock } from "../../../test/support/clock";
import { anAdministrator, aStaffMember, db } from "../../../test/support/people";
import { contactsOf, importSheet, manyPeople, pia } from "../../../test/support/spreadsheets";

let admin;
beforeEach(async () => void (admin = await anAdministrator()));

const outcomesOf = ({ rows }) => rows.map(({ outcome }) => outcome);

describe("duplicates", () => {
  test("have the same document, or the same name with the same phone or email", async () => {
    await createContact(admin, { ...pia, email: "pia@example.com" });
    const result = await importSheet(admin, [
      "Nombre,Celular,Correo,Documento",
      "PIA MORA,+57 310 555 0142,,",
      "Pía Mora,,PIA@example.com,",
      "Pía Mora Díaz,,,1020304",
      "Luis Rey,3105550199,,1020304",
      "Tomás Mora,3105550142,pia@example.com,",
      "Pía Mora,3205550100,,",
    ]);
    expect(outcomesOf(result)).toEqual(["skipped", "skipped", "skipped", "skipped", "created", "created"]);
    expect(result.rows[3].reason).toContain("is called Pía Mora");
  });

  test.each([
    ["complete", { city: "Cali", birthDate: "1997-02-15", phones: ["+573105550142", "+573205550100"] }],
    ["replace", { city: "Pasto", birthDate: "1997-02-15", phones: ["+573205550100", "+573105550142"] }],
    ["skip", { city: "Cali", birthDate: null, phones: ["+573105550142"] }],
  ])("are met with %s, and a blank cell erases nothing", async (onDuplicate, expected) => {
    await createContact(admin, { ...pia, address: "Calle 5" });
    const lines = [
      "Nombre,Documento,Ciudad,Nacimiento,Celular,Dirección",
      "Pía Mora,1020304,Pasto,15/02/1997,3205550100,",
    ];
    await importSheet(admin, lines, { onDuplicate });
    expect(await contactsOf(admin)).toMatchObject([{ ...expected, address: "Calle 5" }]);
  });

  test("of a colleague's contact are new, and tell nothing of it", async () => {
    const { id: contactId } = await createContact(await aStaffMember(), pia);
    const result = await importSheet(await aStaffMember(), [
      "Nombre,Celular,Cédula,Dirección",
      "Pía Mora,3105550142,1020304,Calle 5",
    ]);
    expect(result.rows).toMatchObject([{ outcome: "created", reason: undefined }]);
    expect(JSON.stringify(result)).not.toContain(contactId);
    expect(await getContact(admin, { contactId })).toMatchObject({ address: null });
  });

  test("never change a contact whose erasure was asked for, nor any for someone who may not edit", async () => {
    const importer = await aStaffMember({ holding: ["customers:import", "customers:list", "customers:all"] });
    const { id } = await createContact(admin, pia);
    const lines = ["Nombre,Celular,Dirección", "Pía Mora,3105550142,Calle 5"];
    expect(outcomesOf(await importSheet(importer, lines))).toEqual(["skipped"]);

    await db
      .update(contacts)
      .set({ restrictedAt: clock.now(), archivedAt: clock.now() })
      .where(eq(contacts.id, id));
    expect(outcomesOf(await importSheet(admin, lines))).toEqual(["skipped"]);
  });

  test("are found among people with only a name, and between uploads that race", async () => {
    const lines = [...manyPeople(20), "Tomás Mora,"];
    await Promise.all([importSheet(admin, lines), importSheet(admin, lines)]);
    expect(await db.$count(contacts)).toBe(21);
  });
});
