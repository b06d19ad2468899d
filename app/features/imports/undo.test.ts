import { beforeEach, describe, expect, test } from "vitest";
import { contactNotes, contacts } from "~db/schema/contacts";
import { importRows } from "~db/schema/imports";
import { proceedings } from "~db/schema/proceedings";
import { sendMessage } from "~/features/chats/send-message.server";
import { createContact } from "~/features/contacts/create-contact.server";
import { linkRelative } from "~/features/contacts/family.server";
import { addNote } from "~/features/contacts/notes.server";
import { updateContact } from "~/features/contacts/update-contact.server";
import { listSteps } from "~/features/proceedings/get-proceeding.server";
import { listProceedings } from "~/features/proceedings/list-proceedings.server";
import { anAdministrator, db } from "../../../test/support/people";
import { aStudyPermit, contactsOf, importSheet, pia } from "../../../test/support/spreadsheets";
import { undoImport } from "./commands.server";
import { listImportRows } from "./queries.server";

let admin;
beforeEach(async () => void (admin = await anAdministrator()));

describe("undoing", () => {
  test("removes what was created, and takes back what was changed", async () => {
    await aStudyPermit(admin);
    await createContact(admin, pia);
    const before = await contactsOf(admin);
    const { id: importId } = await importSheet(
      admin,
      [
        "Nombre,Celular,Ciudad,Etiquetas,Notas,Trámite",
        "Pía Mora,3105550142,Pasto,vip,Llamar,Study permit",
        "Pía Mora,3105550142,Tunja,,,",
        "Luis Rey,3105550143,,,Nuevo,Study permit",
        "Luis Rey,3105550143,Neiva,,,",
      ],
      { onDuplicate: "replace" },
    );

    expect(await undoImport(admin, { importId })).toMatchObject({
      status: "undone",
      undone: { removed: 1, reverted: 3, spared: 0 },
    });
    expect(await contactsOf(admin)).toEqual(before);
    expect([await db.$count(proceedings), await db.$count(contactNotes)]).toEqual([0, 0]);
    expect(JSON.stringify(await db.select().from(importRows))).not.toContain("Luis");
  });

  test("spares whoever has been worked on since, and says so", async () => {
    await aStudyPermit(admin);
    const outsider = await createContact(admin, pia);
    const names = ["Edited", "Noted", "Linked", "Written", "Reimported", "Untouched"];
    const { id: importId, rows } = await importSheet(admin, [
      "Nombre,Trámite",
      ...names.map((name) => `${name},Study permit`),
    ]);
    const [edited, noted, linked, written] = rows.map(({ contactId }) => contactId);

    await updateContact(admin, { contactId: edited, city: "Cali" });
    await addNote(admin, { contactId: noted, body: "Llamó" });
    await linkRelative(admin, { contactId: outsider.id, relativeId: linked, kind: "child" });
    const [proceeding] = (await listProceedings(admin, { contactId: written })).content;
    const [{ chat }] = await listSteps(admin, { proceedingId: proceeding.id });
    await sendMessage(admin, { chatId: chat.id, value: "Hola" });
    await importSheet(admin, ["Nombre,Ciudad", "Reimported,Neiva"]);

    expect((await undoImport(admin, { importId })).undone).toEqual({ removed: 1, reverted: 0, spared: 5 });
    const { content } = await listImportRows(admin, { importId, show: "spared" });
    expect(content).toMatchObject(
      names.slice(0, 5).map((name) => ({ name, reason: expect.stringContaining("Not undone") })),
    );
    expect(await db.$count(contacts)).toBe(6);
  });
});
