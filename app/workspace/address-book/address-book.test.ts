import { beforeEach, expect, test } from "vitest";
import { formOf } from "../../../test/support/http";
import { refusalOf } from "../../../test/support/money";
import { anAdministrator, aStaffMember } from "../../../test/support/people";
import { makePhoto } from "../../../test/support/specimens";
import { callsOf } from "../../../test/support/workspace";
import { drawFlags } from "./countries.server";
import { listLetters, showEntry } from "./list-entries.server";
import { submitEntry } from "./submit-entry.server";

let owner, ask;
beforeEach(async () => {
  owner = await aStaffMember();
  ask = callsOf(owner, "contacts");
});

const namesOf = (entries) => entries.map(({ name }) => name);
const anAvatar = async (id) => formOf({ id, avatar: new File([await makePhoto()], "me.jpg") });

test("a new one is blank, takes back the whole of itself, and is deleted", async () => {
  const blank = await ask("POST", "/contact", {});
  expect(blank).toEqual({
    id: expect.any(String),
    avatar: null,
    name: "New Contact",
    emails: [],
    phoneNumbers: [],
    title: "",
    company: "",
    job: { title: "", company: "" },
    birthday: null,
    address: null,
    notes: null,
    tags: [],
  });

  const { id } = blank;
  const change = {
    name: "Ana",
    company: "Notaría",
    birthday: "1990-02-15T12:00:00.000Z",
    emails: [{ email: "ana@example.com", label: "Work" }],
    phoneNumbers: [{ country: "co", phoneNumber: "300 555 0142", label: "Mobile" }],
  };
  await ask("PATCH", "/contact", {
    id,
    contact: { ...blank, ...change, notes: "<p>Hola<script>x()</script></p>" },
  });
  await ask("PATCH", "/contact", { id, contact: { job: { title: "Notaria" } } });
  expect(await ask("GET", `/contact?id=${id}`)).toMatchObject({
    ...change,
    title: "Notaria",
    notes: "<p>Hola</p>",
  });
  expect(await ask("PATCH", "/contact", { id, contact: { emails: [{ email: "nobody" }] } })).toBe(422);

  expect([await ask("DELETE", `/contact?id=${id}`), await ask("DELETE", "/contact?id=none")]).toEqual([
    true,
    true,
  ]);
  expect([
    await ask("GET", `/contact?id=${id}`),
    await ask("PATCH", "/contact", { id, contact: {} }),
  ]).toEqual([null, null]);
});

test("names sort as a dictionary does, and search takes any part of one", async () => {
  for (const name of ["zoe", "Álvaro Núñez", "Beto", "3M"])
    await submitEntry(owner, { name, company: name === "Beto" ? "Núcleo" : null });
  expect(namesOf(await ask("GET", "/all"))).toEqual(["3M", "Álvaro Núñez", "Beto", "zoe"]);
  expect([
    namesOf(await ask("GET", "/search?query=VARO%20nu")),
    (await ask("GET", "/search")).length,
    await ask("GET", "/search?query=%25"),
  ]).toEqual([["Álvaro Núñez"], 4, []]);
  expect((await listLetters(owner, {})).letters.map(({ letter }) => letter).join("")).toBe("#ABZ");
  expect(namesOf((await listLetters(owner, { q: "nu" })).content)).toEqual(["Álvaro Núñez", "Beto"]);
});

test("a tag leaves its contacts when it is deleted, and an avatar is a data URL that survives an edit", async () => {
  const tag = await ask("POST", "/tag", { tag: { title: "Band" } });
  const { id } = await submitEntry(owner, { name: "Ana", tags: [tag.id] });
  const contact = await ask("POST", "/avatar", await anAvatar(id));
  expect(contact).toMatchObject({
    avatar: expect.stringMatching(/^data:image\/webp;base64,/),
    tags: [tag.id],
  });
  expect(await ask("PATCH", "/contact", { id, contact })).toEqual(contact);

  await ask("DELETE", `/tag?id=${tag.id}`);
  expect([await ask("GET", "/tags"), (await ask("GET", "/all"))[0].tags]).toEqual([[], []]);
  expect(await ask("POST", "/avatar", formOf({ id, avatar: new File(["text"], "me.jpg") }))).toBe(422);
});

test("every country has a prefix and a flag", async () => {
  const countries = await ask("GET", "/countries");
  expect(countries.find(({ iso }) => iso === "co")).toEqual({
    id: expect.stringMatching(/^[\da-f-]{36}$/),
    iso: "co",
    name: "Colombia",
    code: "+57",
    flagImagePos: expect.stringMatching(/^0px -\d+px$/),
  });
  expect((await drawFlags()).match(/svg\+xml,%3Csvg/g)).toHaveLength(countries.length);
});

test("the form's rows keep their labels, and a phone finds its own country", async () => {
  const rows = {
    phone: { 0: "", 1: "+1 416 555 0142", 2: "3005550142" },
    country: { 0: "co", 1: "co", 2: "co" },
    phoneLabel: { 0: "Spare", 1: "Toronto", 2: "" },
  };
  const { id: addressId } = await submitEntry(owner, { name: "Ana", ...rows });
  expect((await showEntry(owner, { addressId })).phoneNumbers).toMatchObject([
    { country: "ca", label: "Toronto", link: "tel:+14165550142" },
    { country: "co", shown: "+57 300 5550142" },
  ]);
});

test.each([
  [
    { "phone.0": "300 555 0142", "country.0": "co", "phone.1": "300", "country.1": "co" },
    "phone.1",
    "addressBook.notAPhone",
  ],
  [{ "email.0": "ana@example.com", "email.1": "ana@" }, "email.1", "input.email"],
])("a refusal names the row that is wrong: %j", async (rows, field, code) => {
  const { details } = await submitEntry(owner, { name: "Ana", ...rows }).catch((refusal) => refusal);
  expect(details.fields).toEqual({ [field]: expect.objectContaining({ code }) });
});

test("a usual label, typed in the owner's language, is kept as programs know it", async () => {
  const rows = {
    email: { 0: "ana@example.com", 1: "ana@example.org" },
    emailLabel: { 0: "Trabajo", 1: "Club" },
  };
  const { emails } = await submitEntry({ ...owner, language: "es" }, { name: "Ana", ...rows });
  expect(emails.map(({ label }) => label)).toEqual(["Work", "Club"]);
});

test("not even an administrator reaches another's address book", async () => {
  const tag = await ask("POST", "/tag", { tag: { title: "Mine" } });
  const { id } = await submitEntry(owner, { name: "Ana" });
  const contact = await ask("POST", "/avatar", await anAvatar(id));
  const pry = callsOf(await anAdministrator(), "contacts");

  expect([
    await pry("GET", "/all"),
    await pry("GET", "/search?query=a"),
    await pry("GET", "/tags"),
    await pry("GET", `/avatar?id=${id}`),
  ]).toEqual([[], [], [], 404]);
  expect([
    await pry("GET", `/contact?id=${id}`),
    await pry("PATCH", "/contact", { id, contact: { name: "x" } }),
    await pry("POST", "/avatar", await anAvatar(id)),
    await pry("PATCH", "/tag", { id: tag.id, tag }),
  ]).toEqual([null, null, null, null]);
  await pry("DELETE", `/contact?id=${id}`);
  expect(await ask("GET", "/all")).toEqual([contact]);
});

test("the form refuses a birth that is yet to come", async () => {
  expect(await refusalOf(submitEntry(owner, { name: "Ana", bornOn: "2090-01-01" }))).toBe(
    "addressBook.notBornYet",
  );
});
