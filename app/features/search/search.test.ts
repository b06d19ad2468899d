import { expect, test } from "vitest";
import { shareContact } from "~/features/contacts/change-access.server";
import { createContact } from "~/features/contacts/create-contact.server";
import { updateContact } from "~/features/contacts/update-contact.server";
import { listProceedings } from "~/features/proceedings/list-proceedings.server";
import { search } from "~/wiring/search.server";
import { aCase } from "../../../test/support/cases";
import { call } from "../../../test/support/http";
import { aGroup, anAdministrator, aStaffMember } from "../../../test/support/people";

const nothing = { contacts: [], proceedings: [], pages: [], tasks: [] };
const namesIn = (hits) => hits.map(({ name }) => name);

test("a name finds the contact and their proceeding, without its accents", async () => {
  const { adviser, contactId } = await aCase();
  expect((await call(adviser, "POST", "/api/common/search", { query: "GOMEZ luc" })).json).toMatchObject({
    contacts: [{ name: "Lucía Gómez", link: `/admin/customers/${contactId}` }],
    proceedings: [{ name: expect.stringMatching(/^#\d+ Study permit$/), detail: "Lucía Gómez" }],
    pages: [],
    tasks: [],
  });
});

test("a colleague's contact is found nowhere, and counted nowhere", async () => {
  const { adviser } = await aCase();
  const [{ number }] = (await listProceedings(adviser)).content;
  const colleague = await aStaffMember();
  for (const query of ["lucia", `${number}`, `#${number}`]) {
    expect(await search(colleague, { query })).toEqual(nothing);
    for (const list of ["contacts", "proceedings"]) {
      const { json } = await call(
        colleague,
        "GET",
        `/api/v1/admin/${list}/search?q=${encodeURIComponent(query)}`,
      );
      expect(json).toMatchObject({ content: [], totalElements: 0 });
    }
  }
});

test.each([
  ["customers:list", "contacts"],
  ["proceedings:list", "proceedings"],
])("%s alone finds only %s", async (authority, group) => {
  const { adviser, contactId } = await aCase();
  const inGroup = await aGroup();
  await shareContact(adviser, { contactId, groupIds: [inGroup] });
  const results = await search(await aStaffMember({ holding: [authority], inGroup }), { query: "lucia" });
  expect(results).toEqual({ ...nothing, [group]: [expect.anything()] });
});

test("a page is found by its title or its group's, by those who may open it", async () => {
  const { admin, adviser, customer } = await aCase();
  const pagesFor = async (user, query) => (await search({ ...user, language: "es" }, { query })).pages;
  expect(namesIn(await pagesFor(admin, "TRAM plant"))).toEqual(["Plantillas de trámite"]);
  expect(namesIn(await pagesFor(admin, "seguridad"))).toContain("Roles");
  expect(await pagesFor(adviser, "seguridad")).toEqual([]);
  expect(await pagesFor(customer, "tramites")).toMatchObject([{ link: "/app/proceedings" }]);
});

test("a proceeding's link lists it alone, though another customer's document starts with its number", async () => {
  const first = await aCase();
  const [hit] = (await search(first.admin, { query: "lucia" })).proceedings;
  const q = new URL(hit.link, "http://site").searchParams.get("q");
  const second = await aCase();
  await updateContact(second.adviser, {
    contactId: second.contactId,
    documentKind: "cc",
    documentNumber: `${q.slice(1)}456789`,
  });
  expect((await listProceedings(first.admin, { q })).content).toMatchObject([{ id: first.proceedingId }]);
  expect((await listProceedings(first.admin, { q: q.slice(1) })).totalElements).toBe(2);
});

test("each group is cut to size, and text with no word in it finds nothing", async () => {
  const admin = await anAdministrator();
  for (let count = 0; count < 6; count++) await createContact(admin, { firstName: "Zoe" });
  expect((await search(admin, { query: "z" })).contacts).toHaveLength(5);
  for (const query of [undefined, " ", "%", "\\", "'"])
    expect(await search(admin, { query })).toEqual(nothing);
});
