import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { contacts } from "~db/schema/contacts";
import { toLocalPath } from "~/platform/local-path";
import * as newContactPage from "~/routes/admin/customers/new";
import * as taskListPage from "~/routes/admin/tasks/list";
import * as portalChatPage from "~/routes/app/chat";
import { loader as openApi } from "~/routes/openapi";
import { calls } from "~/wiring/calls.server";
import { aCase } from "../../test/support/cases";
import { call, cookieOf, formOf, site, visit } from "../../test/support/http";
import { anAdministrator, aStaffMember, db } from "../../test/support/people";
import { makePdf } from "../../test/support/specimens";
import { queriesHeader } from "./named-queries";

const contactsPath = "/api/v1/admin/contacts";

describe("a path to go on to", () => {
  test.each([
    "//evil.test",
    "/\\evil.test",
    "/\t/evil.test",
    "/.//evil.test",
    "https://evil.test",
    "javascript:x",
    "",
  ])("%j is refused", (value) => {
    expect(toLocalPath(value)).toBeNull();
  });

  test("keeps its query", () => {
    expect(toLocalPath("/admin/customers?q=a#b")).toBe("/admin/customers?q=a#b");
  });

  test("never leaves the site", () => {
    const tricky = fc.string({ unit: fc.constantFrom("/", "\\", ".", "\t", "\n", "@", ":", "%2f", "a") });
    fc.assert(fc.property(tricky, (rest) => new URL(toLocalPath(`/${rest}`) ?? "/", site).origin === site));
  });
});

describe("a write signed in by cookie", () => {
  test.each(["https://evil.test", "null", null])("is refused from the origin %s", async (origin) => {
    const admin = await anAdministrator();
    const headers = { ...(await cookieOf(admin)), ...(origin && { Origin: origin }) };
    expect((await call(null, "POST", contactsPath, { firstName: "X" }, headers)).status).toBe(403);
    expect((await visit(newContactPage, admin, "/", { form: { firstName: "X" }, origin })).status).toBe(403);
    expect(await db.$count(contacts)).toBe(0);
  });

  test("goes through from our own", async () => {
    const headers = { ...(await cookieOf(await anAdministrator())), Origin: site };
    expect((await call(null, "POST", contactsPath, { firstName: "X" }, headers)).status).toBe(200);
  });
});

describe("a page that is asked for some of its queries", () => {
  async function ask(user, names) {
    const headers = { ...(await cookieOf(user)), [queriesHeader]: names };
    const request = new Request(`${site}/admin/tasks`, { headers });
    return taskListPage.loader({ request, params: {}, context: {} }).catch((thrown) => thrown);
  }

  test("runs only those, and passes over a name that it does not have", async () => {
    const answer = await ask(await anAdministrator(), "overview,constructor");
    expect(Object.keys(await answer.json())).toEqual(["overview", "livePosition"]);
  });

  test("refuses as the whole page would", async () => {
    expect((await ask(await aStaffMember({ holding: [] }), "overview")).status).toBe(403);
    expect((await ask(null, "overview")).headers.get("Location")).toMatch(/^\/sign-in/);
  });
});

describe("a refusal", () => {
  test("names each field in the caller's language", async () => {
    const body = { firstName: " ", email: "lucia@", birthDate: "1997-02-30" };
    const { status, json } = await call(await anAdministrator(), "POST", contactsPath, body, {
      "Accept-Language": "es-CO,es;q=0.9",
    });
    expect(status).toBe(422);
    expect(json).toEqual({
      code: "input.invalid",
      message: "Revise los campos señalados.",
      fields: {
        firstName: "Este dato es obligatorio.",
        email: "«lucia@» no es un correo electrónico válido.",
        birthDate: "«1997-02-30» no es una fecha válida. Escríbala como DD/MM/AAAA.",
      },
    });
  });

  test("quotes what was typed as plain text", async () => {
    const { json } = await call(await anAdministrator(), "POST", contactsPath, {
      firstName: "X",
      phone: "$t(common:save) {{value}}",
    });
    expect(json.fields.phone).toContain("“$t(common:save) {{value}}”");
  });

  test("of access comes before one of input", async () => {
    expect((await call(null, "POST", contactsPath, "{")).status).toBe(401);
    expect((await call(await aStaffMember({ holding: [] }), "POST", contactsPath, "{")).status).toBe(403);
  });

  test.each([
    [400, "POST", contactsPath, "{", {}],
    [422, "POST", contactsPath, "[]", {}],
    [415, "POST", contactsPath, "<a/>", { "Content-Type": "text/xml" }],
    [400, "POST", contactsPath, "--x\r\nbroken", { "Content-Type": "multipart/form-data; boundary=x" }],
    [413, "POST", contactsPath, JSON.stringify({ firstName: "x".repeat(1_100_000) }), {}],
    [422, "GET", `${contactsPath}?size=101`, undefined, {}],
    [422, "GET", `${contactsPath}?after=nonsense`, undefined, {}],
    [404, "GET", `${contactsPath}/not-an-id`, undefined, {}],
    [404, "GET", "/api/nothing", undefined, {}],
    [405, "PUT", contactsPath, "{}", {}],
  ])("is %i for case %#", async (status, method, path, body, headers) => {
    const answer = await call(await anAdministrator(), method, path, body, headers);
    expect(answer).toMatchObject({ status, json: { code: expect.any(String), message: expect.any(String) } });
  });

  test("of a form gives back what was typed", async () => {
    const form = { form: "create", firstName: "", city: "Cali", phones: ["300 555 0101", "601 555 0142"] };
    const response = await visit(newContactPage, await anAdministrator(), "/", { form });
    expect(response.status).toBe(422);
    expect(await response.json()).toMatchObject({
      form: "create",
      values: form,
      failure: { fields: { firstName: expect.any(String) } },
    });
  });

  test("of a form's file keeps the fields that come after it", async () => {
    const { customer, chatId } = await aCase();
    const form = {
      intent: "send",
      chatId,
      file: new File([Buffer.alloc(26 * 1024 * 1024)], "video.mp4"),
      value: "Mire esto",
    };
    const response = await visit(portalChatPage, customer, "/app/chat", { form });
    expect([response.status, (await response.json()).values.value]).toEqual([413, "Mire esto"]);
  });

  test("of an upload names the limit", async () => {
    const { customer, documentId } = await aCase();
    const upload = (file) =>
      call(customer, "POST", "/api/v1/contact-documents", formOf({ documentId, file }));
    const pdf = await makePdf();
    const padded = (size) => new File([pdf, Buffer.alloc(size - pdf.length)], "grande.pdf");

    expect(await upload(padded(25 * 1024 * 1024 + 1))).toMatchObject({
      status: 413,
      json: { message: expect.stringContaining("25 MB") },
    });
    expect(await upload(Array(21).fill(padded(5000)))).toMatchObject({
      status: 413,
      json: { message: expect.stringContaining("20") },
    });
    expect(await upload(padded(25 * 1024 * 1024))).toMatchObject({ status: 200, json: { version: 1 } });
  });
});

test("no JSON body makes a call fail", async () => {
  const admin = await anAdministrator();
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.string({ unit: "binary" }),
    fc.constantFrom("\0", "\ud800"),
  );
  const body = fc.dictionary(
    fc.constantFrom("lastName", "email", "phones", "birthDate", "type", "tags", "city", "__proto__"),
    value,
    { maxKeys: 2 },
  );
  await fc.assert(
    fc.asyncProperty(body, async (fields) => {
      expect([200, 422]).toContain(
        (await call(admin, "POST", contactsPath, { firstName: "X", ...fields })).status,
      );
    }),
  );
});

test("the OpenAPI document describes every call from its schemas", async () => {
  const { paths } = await openApi().json();
  for (const { path, method } of calls)
    expect(paths[path][method.toLowerCase()].responses[200]).toBeDefined();

  const creation = paths[contactsPath].post.requestBody.content["application/json"].schema;
  expect(creation.required).toEqual(["firstName"]);
  expect(paths[`${contactsPath}/{id}`].get.parameters).toEqual([
    { name: "id", in: "path", required: true, schema: { type: "string" } },
  ]);
  expect(paths[contactsPath].get.parameters.map(({ name }) => name)).toEqual(
    expect.arrayContaining(["q", "page", "size", "sort"]),
  );
});
