import iconv from "iconv-lite";
import { beforeEach, describe, expect, test } from "vitest";
import { contacts } from "~db/schema/contacts";
import { imports } from "~db/schema/imports";
import { call, formOf } from "../../../test/support/http";
import { anAdministrator, db } from "../../../test/support/people";
import { makePdf } from "../../../test/support/specimens";
import {
  aWorkbook,
  contactsOf,
  importSheet,
  manyPeople,
  sampleFile,
} from "../../../test/support/spreadsheets";

let admin;
beforeEach(async () => void (admin = await anAdministrator()));

const post = (content, fields = {}) =>
  call(
    admin,
    "POST",
    "/api/v1/admin/contacts/import",
    formOf({ file: new File([content], "clientes.csv"), ...fields }),
  );

const threePeople = [
  {
    firstName: "Ángela",
    lastName: "Ríos",
    emails: ["angela.rios@example.test"],
    phones: ["+573245550143"],
    birthDate: "1985-12-25",
  },
  {
    firstName: "Iván",
    lastName: "Muñoz Peña",
    emails: ["ivan.munoz@example.test"],
    phones: ["+573105550142"],
    birthDate: "1990-04-03",
  },
  { firstName: "Zoë", lastName: "D'Angelo", emails: [], phones: ["+16135550144"], birthDate: null },
];

const clean = sampleFile("clean.csv").toString();
const workbookRows = [
  ["Clientes 2026"],
  [],
  ["Nombres", "Apellidos", "Correo", "WhatsApp", "Fecha de nacimiento"],
  ["Iván", "Muñoz Peña", "ivan.munoz@example.test", 573105550142, new Date("1990-04-03")],
  ["Ángela", "Ríos", "angela.rios@example.test", 3245550143, "25/12/1985"],
  ["Zoë", "D'Angelo", null, 16135550144, null],
];

describe("the same three people are read from", () => {
  test.each([
    ["a clean file", () => sampleFile("clean.csv")],
    ["Excel in Colombia", () => sampleFile("excel-colombia.csv")],
    ["French with a byte order mark", () => sampleFile("bom-french.csv")],
    ["UTF-16 with tabs", () => iconv.encode(clean.replaceAll(",", "\t"), "utf16")],
    [
      "a separator line and old Mac line ends",
      () => `sep=|\r${clean.replaceAll(",", "|").replaceAll("\n", "\r")}`,
    ],
    ["quotes, padding and decomposed accents", () => clean.replace(/[^,\n]+/g, ' "$&"').normalize("NFD")],
    [
      "placeholders and a repeated header",
      () => clean.replace("Zoë,D'Angelo,", `${clean.split("\n")[0]}\n$&N/A`),
    ],
    ["a workbook behind a cover sheet", () => aWorkbook({ Portada: [["Léame"]], Clientes: workbookRows })],
  ])("%s", async (_name, make) => {
    expect((await post(await make())).json).toMatchObject({ created: 3, updated: 0, skipped: 0, failed: 0 });
    const before = await contactsOf(admin);
    expect(before).toMatchObject(threePeople);

    for (const name of ["clean.csv", "excel-colombia.csv", "bom-french.csv"])
      expect((await post(sampleFile(name))).json).toMatchObject({
        created: 0,
        updated: 0,
        skipped: 3,
        failed: 0,
      });
    expect(await contactsOf(admin)).toEqual(before);
  });
});

test("a troubled file names each row's trouble", async () => {
  const { status, json } = await post(sampleFile("troubles.csv"));
  expect([status, json.created, json.updated, json.skipped, json.failed]).toEqual([200, 2, 0, 1, 3]);
  expect(json.rows).toMatchObject([
    { line: 2, outcome: "created", contactId: expect.any(String) },
    { line: 3, outcome: "skipped", contactId: json.rows[0].contactId, reason: "The same person as row 2." },
    { line: 4, outcome: "failed", reason: expect.stringContaining("rounded this number to “5,73106E+11”") },
    { line: 5, outcome: "failed", reason: "Email: “nubia(at)example.test” is not an email address." },
    { line: 6, outcome: "failed", reason: expect.stringContaining("no such date as “31/02/1990”") },
    { line: 7, outcome: "created" },
  ]);
  expect((await contactsOf(admin)).map(({ name }) => name)).toEqual(["=1+1", "Marta Quiroga"]);
});

test("failed rows download with their reasons, and upload again once corrected", async () => {
  const { json } = await post(sampleFile("troubles.csv"));
  const text = (await call(admin, "GET", `${json.url}/failed-rows?separator=semicolon`)).bytes.toString();
  expect(text.split("\r\n")).toHaveLength(5);
  expect(text).toContain("5;Email: “nubia(at)example.test” is not an email address.;Nubia Soto;3105550151;");

  const corrected = text
    .replaceAll("(at)", "@")
    .replaceAll("31/02", "28/02")
    .replaceAll("5,73106E+11", "3105550160");
  expect((await post(corrected)).json).toMatchObject({
    created: 3,
    failed: 0,
    ignoredColumns: ["Row", "Reason"],
  });
});

test("every detail is read in any of the languages", async () => {
  await importSheet(admin, [
    "Nombre completo;Cédula;Sexo;Nationalité;Idioma;Type;Tags;Teléfono;Celular;Dirección;Ciudad",
    "Mora Díaz, Pía;1.020.304.050;M;colombiana;Francés;Prospecto;Feria, VIP;601 555 0100;3105550142;Cl. 5;Cali",
    "Juan Pablo Rey;;H;Canada;en;;;;;;",
  ]);
  expect(await contactsOf(admin)).toMatchObject([
    {
      firstName: "Juan Pablo Rey",
      lastName: null,
      gender: "male",
      nationality: "CA",
      language: "en",
      type: "customer",
    },
    {
      ...{ firstName: "Pía", lastName: "Mora Díaz", documentKind: "cc", documentNumber: "1.020.304.050" },
      ...{ gender: "female", nationality: "CO", language: "fr", type: "lead", tags: ["feria", "vip"] },
      ...{ phones: ["+576015550100", "+573105550142"], address: "Cl. 5", city: "Cali" },
    },
  ]);
});

test("what cannot be trusted fails its row, and says why", async () => {
  const { rows } = await importSheet(admin, [
    "Nombre,Cédula,Sexo",
    "Mora, Pía,123,F",
    "Ana Rey,pendiente,",
    "Ana Paz,,tal vez",
    ",123,",
    "Mu\ufffdoz,,",
    "JosÃ© Mora,,",
    "Total: 5,,",
  ]);
  expect(rows.map(({ outcome }) => outcome)).toEqual(Array(7).fill("failed"));
  const causes = [
    "more cells than the header",
    "“pendiente”",
    "“tal vez”",
    "required",
    "a damaged letter",
    "a damaged letter",
    "a total",
  ];
  expect(rows.map(({ reason }) => reason)).toEqual(causes.map((cause) => expect.stringContaining(cause)));
});

test("a short Windows file of Spanish names is not taken for Polish", async () => {
  const file = iconv.encode("NOMBRE;CEL;EMAIL\r\nÓscar Peña Castaño;3106971860;", "windows-1252");
  expect((await importSheet(admin, file)).rows).toMatchObject([{ name: "Óscar Peña Castaño" }]);
});

test.each([
  ["Excel's CSV for MS-DOS", "Nombres;Celular\nIván Muñoz Peña;3105550142", "cp850"],
  ["Excel's CSV for Macintosh", "Nombres;Celular\nIván Muñoz Peña;3105550142", "macintosh"],
])(
  "a name that is misread is named, and read well once the encoding is chosen, in %s",
  async (_name, text, encoding) => {
    expect((await importSheet(admin, iconv.encode(text, encoding))).rows).toMatchObject([
      { outcome: "failed", reason: expect.stringContaining("a damaged letter") },
    ]);
    expect((await post(iconv.encode(text, encoding), { encoding })).json.rows).toMatchObject([
      { outcome: "created", name: expect.stringContaining("Peña") },
    ]);
  },
);

test("the letters of other languages are kept, and control characters are not", async () => {
  await importSheet(admin, ["Nombre", "Ewa Kamińska", "JOÃO SÃO", "Pía\u001b García–López"]);
  expect((await contactsOf(admin)).map(({ name }) => name)).toEqual([
    "Ewa Kamińska",
    "JOÃO SÃO",
    "Pía García–López",
  ]);
});

test("dates that contradict the firm's locale wait for their order to be chosen", async () => {
  const lines = ["Nombre,Nacimiento", "Ana,04/03/1990", "Eva,12/25/1985", "Ida,05/05/1980", "-----,-----"];
  expect((await importSheet(admin, lines)).rows).toMatchObject([
    { reason: expect.stringContaining("“04/03/1990” can be two different dates") },
    { reason: expect.stringContaining("the other way round") },
    { outcome: "created", summary: "05/05/1980" },
  ]);
  await importSheet(admin, lines, { dayOrder: "monthFirst" });
  expect((await contactsOf(admin)).map(({ birthDate }) => birthDate)).toEqual([
    "1990-04-03",
    "1985-12-25",
    "1980-05-05",
  ]);
});

test("a workbook's other sheets are named, and can be asked for", async () => {
  const workbook = await aWorkbook({ Clientes: workbookRows, Antiguos: [["Nombre"], ["Pía Mora"]] });
  expect((await post(workbook)).json).toMatchObject({ created: 3, ignoredSheets: ["Antiguos"] });
  expect((await post(workbook, { sheet: "Antiguos" })).json).toMatchObject({ created: 1 });
});

test.each([
  ["imports.noHeader", () => "a,b\n1,2"],
  ["input.emptyFile", () => ""],
  ["imports.openQuote", () => 'Nombre\nAna\n"Pía\nLuis'],
  ["imports.unreadable", makePdf],
  ["imports.unreadable", async () => (await aWorkbook({ Clientes: workbookRows })).subarray(0, 900)],
  ["imports.tooManyRows", () => manyPeople(100_001).join("\n")],
])("a file is refused whole with %s", async (code, make) => {
  expect(await post(await make())).toMatchObject({ status: 422, json: { code } });
  expect([await db.$count(contacts), await db.$count(imports)]).toEqual([0, 0]);
});
