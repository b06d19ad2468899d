import { expect, test } from "vitest";
import { createContact } from "~/features/contacts/create-contact.server";
import { aCase } from "../../../test/support/cases";
import { call } from "../../../test/support/http";
import { aStaffMember } from "../../../test/support/people";

const feedOf = async (user, query = "") => (await call(user, "GET", `/api/pages/activities${query}`)).json;

test("the feed tells what happened in the files that the caller sees, and no other", async () => {
  const { adviser, contactId } = await aCase();
  const colleague = await aStaffMember();
  await createContact(colleague, { firstName: "Mateo" });

  expect((await feedOf(adviser)).at(-1)).toMatchObject({
    description: "Ana created the contact",
    linkedContent: "Lucía Gómez",
    link: `/admin/customers/${contactId}`,
    useRouter: true,
  });
  expect(await feedOf(adviser, "?kind=proceeding")).toMatchObject([
    { description: expect.stringContaining("Study permit") },
  ]);
  expect((await feedOf(colleague)).map(({ linkedContent }) => linkedContent)).toEqual(["Mateo"]);
});

test("it pages back, newest first", async () => {
  const adviser = await aStaffMember();
  for (let count = 0; count < 31; count++) await createContact(adviser, { firstName: `Persona ${count}` });
  const latest = await feedOf(adviser);
  expect(latest[0].linkedContent).toBe("Persona 30");
  expect(await feedOf(adviser, `?olderThan=${latest.at(-1).olderThan}`)).toMatchObject([
    { linkedContent: "Persona 0" },
  ]);
});
