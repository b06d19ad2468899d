import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { events } from "~db/schema/events";
import { listTimeline } from "~/features/timeline/list-timeline.server";
import { call } from "../../../test/support/http";
import { adviserAuthorities, aGroup, anAdministrator, aStaffMember, db } from "../../../test/support/people";
import { archiveContact, restoreContact } from "./archive-contact.server";
import { assignContact, shareContact } from "./change-access.server";
import { createContact, createContactUnlessDuplicate } from "./create-contact.server";
import { addRelative, linkRelative, listFamily } from "./family.server";
import { getContact } from "./get-contact.server";
import { listContacts, listTags } from "./list-contacts.server";
import { mergeEdits } from "./merge-edits";
import { addNote } from "./notes.server";
import { updateContact } from "./update-contact.server";

const namesSeenBy = async (user, filters = {}) =>
  (await listContacts(user, filters)).content.map(({ name }) => name);

describe("a new contact", () => {
  test.each([
    ["324 555 0142", "+573245550142"],
    ["601 555 0142", "+576015550142"],
    ["(+57) 300-555-0142", "+573005550142"],
    ["57 300 555 0142", "+573005550142"],
    ["0057 300 555 0142", "+573005550142"],
    ["+1 416 555 0142", "+14165550142"],
  ])("with the phone %s has %s", async (phone, stored) => {
    expect((await createContact(await aStaffMember(), { firstName: "Ana", phone })).phone).toBe(stored);
  });

  test.each([
    { phone: "555" },
    { phone: "llamar mañana" },
    { birthDate: "2031-01-01" },
    { nationality: "Narnia" },
  ])("with %o is refused", async (fields) => {
    const { status, json } = await call(await aStaffMember(), "POST", "/api/v1/admin/contacts", {
      firstName: "Ana",
      ...fields,
    });
    expect([status, Object.keys(json.fields)]).toEqual([422, Object.keys(fields)]);
  });

  test("keeps its birthday, and is assigned to its creator", async () => {
    const adviser = await aStaffMember();
    const { id: contactId } = await createContact(adviser, {
      firstName: "Ana",
      lastName: "Ríos",
      birthDate: "15/02/1997",
    });
    expect(await getContact(adviser, { contactId })).toMatchObject({
      name: "Ana Ríos",
      birthDate: "1997-02-15",
      assignedTo: { id: adviser.id },
    });
  });

  test("stops at a likely duplicate that the user can see, until they go on", async () => {
    const [adviser, colleague] = [await aStaffMember(), await aStaffMember()];
    const first = await createContact(adviser, {
      firstName: "Álvaro",
      lastName: "Núñez",
      phone: "300 555 0142",
    });
    const again = { firstName: "alvaro", lastName: "nunez", phones: ["+573005550142"] };

    expect(await createContactUnlessDuplicate(adviser, again)).toMatchObject({
      created: null,
      duplicates: [{ id: first.id, inCommon: ["name", "phone"] }],
    });
    expect((await createContactUnlessDuplicate(colleague, again)).duplicates).toEqual([]);
    await createContactUnlessDuplicate(adviser, { ...again, despiteDuplicates: true });
    expect(await namesSeenBy(adviser)).toHaveLength(2);
  });
});

describe("editing", () => {
  async function openTwice() {
    const admin = await anAdministrator();
    const base = await createContact(admin, {
      firstName: "Ana",
      city: "Cali",
      emails: ["b@example.com", "a@example.com"],
    });
    const { email, phone, ...form } = base;
    const save = (changes, loaded = base) =>
      updateContact(admin, { ...form, contactId: base.id, base: loaded, ...changes });
    return { admin, contactId: base.id, save };
  }

  test("two people's changes to different fields both survive", async () => {
    const { admin, contactId, save } = await openTwice();
    await Promise.all([save({ phones: ["300 555 0142"] }), save({ city: "Pasto" })]);
    expect(await getContact(admin, { contactId })).toMatchObject({
      phone: "+573005550142",
      city: "Pasto",
      email: "b@example.com",
    });
  });

  test("a clash saves nothing and names the other value, and saving again wins that field alone", async () => {
    const { admin, contactId, save } = await openTwice();
    await save({ city: "Pasto", address: "Calle 1" });

    const clash = await save({ city: "Tunja", lastName: "Ríos" }).catch((error) => error);
    expect(clash).toMatchObject({
      status: 409,
      details: { fields: { city: { values: { value: "Pasto" } } } },
    });
    expect((await getContact(admin, { contactId })).lastName).toBeNull();

    const saved = await save({ city: "Tunja", lastName: "Ríos" }, clash.details.resubmitWith.base);
    expect(saved).toMatchObject({ city: "Tunja", lastName: "Ríos", address: "Calle 1" });
  });

  test("a patch leaves what it does not name, and clears what it sends empty", async () => {
    const { admin, contactId } = await openTwice();
    const patched = await updateContact(admin, { contactId, email: "c@example.com", city: null });
    expect(patched).toMatchObject({
      firstName: "Ana",
      city: null,
      emails: ["c@example.com", "a@example.com"],
    });
  });

  test("is told on the timeline, while the permanent event holds no personal text", async () => {
    const { admin, contactId, save } = await openTwice();
    await save({ city: "Pasto", birthDate: "1997-02-15" });
    await addNote(admin, { contactId, body: "Prefers Pasto" });

    const { entries } = await listTimeline(admin, { contactId });
    expect(entries.map(({ sentence, details }) => [sentence, ...details.sort()])).toEqual([
      ["wrote a note", "Prefers Pasto"],
      ["changed the details", "Birth date: (empty) → 15/02/1997", "City: Cali → Pasto"],
      ["created the contact"],
    ]);
    expect(JSON.stringify(await db.select().from(events))).not.toContain("Pasto");
  });

  test("merging loses neither side's change", () => {
    const version = fc.record({ a: fc.nat(2), b: fc.nat(2), c: fc.array(fc.nat(1), { maxLength: 1 }) });
    fc.assert(
      fc.property(version, version, version, (base, mine, theirs) => {
        const { merged, clashes } = mergeEdits(base, mine, theirs);
        for (const field of ["a", "b", "c"]) {
          const changes = new Set(
            [mine, theirs].map((side) => `${side[field]}`).filter((value) => value !== `${base[field]}`),
          );
          expect(clashes.includes(field)).toBe(changes.size === 2);
          if (changes.size < 2) expect(`${merged[field]}`).toBe([...changes][0] ?? `${base[field]}`);
        }
      }),
    );
  });
});

describe("who sees a contact", () => {
  test("follows assignment, sharing and the authority to see all", async () => {
    const groupId = await aGroup();
    const [owner, groupmate] = [await aStaffMember(), await aStaffMember({ inGroup: groupId })];
    const overseer = await aStaffMember({ holding: [...adviserAuthorities, "customers:all"] });
    const { id: contactId } = await createContact(owner, { firstName: "Ana" });
    const counts = () =>
      Promise.all([owner, groupmate, overseer].map(async (user) => (await listContacts(user)).totalElements));

    expect(await counts()).toEqual([1, 0, 1]);
    await shareContact(owner, { contactId, groupIds: [groupId] });
    expect(await counts()).toEqual([1, 1, 1]);
    expect(await assignContact(owner, { contactId, assignedTo: overseer.id })).toMatchObject({
      isStillVisible: false,
    });
    expect(await counts()).toEqual([0, 1, 1]);
    await shareContact(overseer, { contactId, groupIds: [] });
    expect(await counts()).toEqual([0, 0, 1]);
  });

  test("is not widened by kinship, which reads both ways", async () => {
    const [admin, adviser] = [await anAdministrator(), await aStaffMember()];
    const { id: contactId } = await createContact(adviser, { firstName: "Ana" });
    const { relativeId: childId } = await addRelative(adviser, {
      contactId,
      kind: "child",
      firstName: "Tomás",
    });
    expect(await addRelative(adviser, { contactId, kind: "child", firstName: "tomas" })).toMatchObject({
      relativeId: null,
      duplicates: [{ id: childId }],
    });
    const { id: relativeId } = await createContact(admin, { firstName: "Secreto" });

    await expect(linkRelative(adviser, { contactId, relativeId, kind: "sponsor" })).rejects.toMatchObject({
      status: 404,
    });
    await linkRelative(admin, { contactId, relativeId, kind: "sponsor" });
    expect(await listFamily(adviser, { contactId })).toMatchObject([{ name: "Tomás", kinship: "child" }]);
    expect(JSON.stringify(await listTimeline(adviser, { contactId }))).not.toContain("Secreto");
    expect(await listFamily(admin, { contactId: childId })).toMatchObject([
      { name: "Ana", kinship: "parent" },
    ]);
    expect(await listFamily(admin, { contactId: relativeId })).toMatchObject([
      { name: "Ana", kinship: "sponsored" },
    ]);
    await expect(
      linkRelative(admin, { contactId: childId, relativeId: contactId, kind: "parent" }),
    ).rejects.toMatchObject({ status: 422 });
  });
});

describe("the list", () => {
  test("offers only the tags of contacts that the reader sees", async () => {
    const [adviser, colleague] = [await aStaffMember(), await aStaffMember()];
    await createContact(adviser, { firstName: "Ana", tags: "feria, urgente" });
    await createContact(colleague, { firstName: "Beto", tags: "asilo, feria" });
    expect(await listTags(adviser)).toEqual(["feria", "urgente"]);
  });

  test("filters by type, tag and archive", async () => {
    const adviser = await aStaffMember();
    const { id: contactId } = await createContact(adviser, {
      firstName: "Ana",
      type: "LEAD",
      tags: "Feria, urgente",
    });
    await createContact(adviser, { firstName: "Beto" });
    expect([
      await namesSeenBy(adviser, { type: "lead" }),
      await namesSeenBy(adviser, { tag: "feria" }),
    ]).toEqual([["Ana"], ["Ana"]]);

    await archiveContact(adviser, { contactId });
    expect([await namesSeenBy(adviser), await namesSeenBy(adviser, { show: "archived" })]).toEqual([
      ["Beto"],
      ["Ana"],
    ]);
    await restoreContact(adviser, { contactId });
    expect(await namesSeenBy(adviser)).toEqual(["Ana", "Beto"]);
  });

  test.each(["name", "name,desc", "createdAt,desc"])(
    "sorted by %s gives the same pages by number and by cursor, both ways",
    async (sort) => {
      const adviser = await aStaffMember();
      for (const firstName of ["Ana", "Ana", "Ángel", "Ana", "Zoe", "ana", "Beto"])
        await createContact(adviser, { firstName });
      const read = (paging) => listContacts(adviser, { sort, size: 3, ...paging });
      const byNumber = [await read({ page: 0 }), await read({ page: 1 }), await read({ page: 2 })];

      expect(new Set(byNumber.flatMap(({ content }) => content.map(({ id }) => id))).size).toBe(7);
      expect(byNumber[2]).toMatchObject({ totalElements: 7, totalPages: 3, number: 2, size: 3, next: null });
      expect(await read({ page: 1, after: byNumber[0].next })).toEqual(byNumber[1]);
      expect(await read({ page: 1, before: byNumber[2].previous })).toEqual(byNumber[1]);
      expect(await read({ page: 0, before: byNumber[1].previous })).toEqual(byNumber[0]);
    },
  );
});
