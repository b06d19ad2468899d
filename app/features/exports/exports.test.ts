import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { eq } from "drizzle-orm";
import { strFromU8, unzipSync } from "fflate";
import iconv from "iconv-lite";
import { readSheet } from "read-excel-file/node";
import { beforeEach, describe, expect, test } from "vitest";
import { contacts } from "~db/schema/contacts";
import { listAudit } from "~/features/audit/list-audit.server";
import { createContact } from "~/features/contacts/create-contact.server";
import { uploadDocument } from "~/features/documents/upload-document.server";
import { recordPayment } from "~/features/payments/record-payment.server";
import { createTask } from "~/features/tasks/save-task.server";
import { formatDay } from "~/platform/days";
import { aCase, anUpload } from "../../../test/support/cases";
import { clock } from "../../../test/support/clock";
import { call } from "../../../test/support/http";
import { anAcceptedContract } from "../../../test/support/money";
import { anAdministrator, aStaffMember, db } from "../../../test/support/people";
import { contactsOf, importSheet, manyPeople, sampleFile } from "../../../test/support/spreadsheets";
import { runQueuedJobs } from "../../../test/support/worker";

let admin;
beforeEach(async () => void (admin = await anAdministrator()));

const download = (user, list, query = "", language = "en") =>
  call(user, "GET", `/api/v1/admin/${list}/export?${query}`, undefined, { "Accept-Language": language });
const rowsOf = async (...request) => parse((await download(...request)).bytes, { bom: true, columns: true });

async function addAwkwardPeople() {
  await createContact(admin, {
    ...{ firstName: "Iván", lastName: "Muñoz Peña", birthDate: "15/02/1997", gender: "male", type: "lead" },
    ...{ phones: ["3105550142", "+16135550144", "+33612345678"], emails: ["i@example.com", "j@example.com"] },
    ...{ documentKind: "passport", documentNumber: "001234567", nationality: "CO", language: "fr" },
    ...{ address: 'Cl. 5, "El Lago"; piso 2\nTorre B', city: "Bogotá", tags: "feria, vip" },
  });
  for (const firstName of ["=1+1", "@SUM(A1)", "-2", "＝3", "'t Hart", "Tomás"])
    await createContact(admin, { firstName });
}

/** What Excel in Colombia does on saving: local dates, rounded numbers, semicolons and Windows-1252. */
function openAndSaveInExcel(bytes) {
  const retype = (cell) => {
    expect(cell).not.toMatch(/^[=+\-@＝\t\r\n]/);
    if (/^\d{4}-\d\d-\d\d$/.test(cell)) return formatDay(cell);
    if (!/^\d+$/.test(cell)) return cell;
    return cell.length > 11 ? Number(cell).toExponential(5) : String(Number(cell));
  };
  const rows = parse(bytes, { bom: true, delimiter: ";" }).map((row) => row.map(retype));
  return iconv.encode(stringify(rows, { delimiter: ";", record_delimiter: "windows" }), "windows-1252");
}

describe("exported contacts import again", () => {
  test.each([
    ["en", "format=csv"],
    ["es", "separator=semicolon"],
    ["fr", "format=xlsx"],
  ])("from %s and %s with no change, and whole into another's hands", async (language, query) => {
    await addAwkwardPeople();
    const before = await contactsOf(admin);
    const { bytes } = await download(admin, "contacts", query, language);

    const again = await importSheet(admin, bytes, { onDuplicate: "replace" });
    expect(again).toMatchObject({ skipped: 7, rowCount: 7, ignoredColumns: [expect.any(String)] });
    expect(await contactsOf(admin)).toEqual(before);

    await db.$client`truncate contacts cascade`;
    admin = await anAdministrator();
    await importSheet(admin, bytes);
    expect(await contactsOf(admin)).toMatchObject(
      before.map(({ id, assignedTo, createdAt, ...details }) => details),
    );
  });

  test("after Excel has opened and saved them", async () => {
    await addAwkwardPeople();
    // Windows-1252 has no full-width sign.
    await db.update(contacts).set({ archivedAt: clock.now() }).where(eq(contacts.firstName, "＝3"));
    const before = await contactsOf(admin);
    const saved = openAndSaveInExcel((await download(admin, "contacts", "separator=semicolon", "es")).bytes);

    expect(await importSheet(admin, saved, { onDuplicate: "replace" })).toMatchObject({
      skipped: 6,
      rowCount: 6,
    });
    expect(await contactsOf(admin)).toEqual(before);
  });
});

test("a name that looks like a formula is text in both formats", async () => {
  await importSheet(admin, sampleFile("troubles.csv"));
  expect((await download(admin, "contacts")).bytes.toString()).toContain(
    `\r\n"'=1+1",,Customer,,"'+573105550153"`,
  );

  const { bytes, headers } = await download(admin, "contacts", "format=xlsx");
  expect(headers.get("Content-Disposition")).toBe('attachment; filename="Customers 2026-03-10.xlsx"');
  expect((await readSheet(bytes))[1].slice(0, 5)).toEqual(["=1+1", null, "Customer", null, "+573105550153"]);
  expect(strFromU8(unzipSync(bytes)["xl/worksheets/sheet1.xml"])).not.toMatch(/<f[ >]/);
});

test("a workbook keeps emoji and markup as they were typed", async () => {
  await createContact(admin, { firstName: "Rosa 🌹", lastName: "<b>D&G</b>" });
  const [, row] = await readSheet((await download(admin, "contacts", "format=xlsx")).bytes);
  expect(row.slice(0, 2)).toEqual(["Rosa 🌹", "<b>D&G</b>"]);
});

test.each(["Pacific/Pago_Pago", "Pacific/Kiritimati"])(
  "a birth date is the same day with the server in %s",
  async (zone) => {
    const usual = process.env.TZ;
    process.env.TZ = zone;
    try {
      clock.set("2026-03-11T02:30:00Z");
      admin = await anAdministrator();
      await importSheet(admin, ["Nombre,Nacimiento", "Pía,15/02/1997"]);
      expect(await rowsOf(admin, "contacts")).toMatchObject([
        { "Birth date": "1997-02-15", Created: "2026-03-10 21:30" },
      ]);
      expect((await readSheet((await download(admin, "contacts", "format=xlsx")).bytes))[1]).toContain(
        "1997-02-15",
      );
    } finally {
      process.env.TZ = usual;
    }
  },
);

test("an export holds every page of the filtered list in its order, and the audit trail counts it", async () => {
  await importSheet(admin, manyPeople(1100));
  await runQueuedJobs();
  await createContact(admin, { firstName: "Zoe", type: "lead" });

  const rows = await rowsOf(admin, "contacts", "q=persona&sort=name,desc&size=5&page=3");
  expect(rows.map((row) => row["Last name"])).toEqual([...Array(1100).keys()].map(String).sort().reverse());
  expect(await rowsOf(admin, "leads")).toMatchObject([{ "First name": "Zoe", Stage: "" }]);

  const { page } = await listAudit(admin, { kind: "exported" });
  expect(page.content.map(({ sentence }) => sentence)).toEqual([
    "exported the list Leads (rows: 1)",
    "exported the list Customers (rows: 1,100)",
  ]);
  const [, ...cells] = await readSheet(
    (await download(admin, "contacts", "q=persona&sort=name,desc&format=xlsx")).bytes,
  );
  expect(cells.map(([, lastName]) => lastName)).toEqual(rows.map((row) => row["Last name"]));
  expect((await rowsOf(admin, "audit")).filter(({ Contact }) => Contact.startsWith("Persona"))).toHaveLength(
    1100,
  );
});

test("no list exports a colleague's contact, nor one whose erasure was asked for", async () => {
  const { adviser, customer, contactId, documentId } = await aCase();
  await uploadDocument(customer, { documentId, file: await anUpload() });
  await createTask(adviser, { title: "Llamar", contactId });
  const stranger = await aStaffMember();
  const mentions = async (user, list, query) => (await download(user, list, query)).bytes.includes("Gómez");

  for (const list of ["contacts", "proceedings", "documents", "tasks"]) {
    expect(await mentions(adviser, list), list).toBe(true);
    expect(await rowsOf(stranger, list, "q=gomez"), list).toEqual([]);
  }
  expect(await mentions(admin, "audit")).toBe(true);
  expect(await rowsOf(adviser, "proceedings", "", "es")).toMatchObject([{ Estado: "En curso" }]);

  await db
    .update(contacts)
    .set({ restrictedAt: clock.now(), archivedAt: clock.now() })
    .where(eq(contacts.id, contactId));
  expect(await mentions(admin, "contacts", "show=archived")).toBe(false);
  expect(await mentions(admin, "proceedings", `contactId=${contactId}`)).toBe(false);
  expect(await mentions(admin, "audit")).toBe(false);
});

test("money is exported as numbers, in the notation that goes with the separator", async () => {
  const { adviser, contractId } = await anAcceptedContract({ price: "3.751,50", currency: "CAD" });
  await recordPayment(adviser, {
    contractId,
    amount: "1.250,50",
    method: "cash",
    paidOn: "10/03/2026",
    clientKey: "a",
  });

  expect(await rowsOf(adviser, "contracts")).toMatchObject([
    { Currency: "CAD", Total: "3751.5", Balance: "2501" },
  ]);
  expect((await download(adviser, "payments", "separator=semicolon")).bytes.toString()).toMatch(
    /;CAD;"?1250,5"?;Cash;/,
  );
  expect((await readSheet((await download(adviser, "payments", "format=xlsx")).bytes))[1]).toContain(1250.5);

  clock.set("2026-04-20T15:00:00Z");
  admin = await anAdministrator();
  expect(await rowsOf(admin, "instalments", "due=overdue")).toMatchObject([
    { Due: "2026-04-15", Balance: "1250.5" },
  ]);
});

test("it takes the right to export, and scores take the right to answers", async () => {
  expect((await download(await aStaffMember({ holding: ["customers:list"] }), "contacts")).status).toBe(403);

  const exporter = await aStaffMember({ holding: ["customers:list", "customers:export"] });
  expect((await download(exporter, "leads")).bytes.toString()).not.toContain("Score");
  expect((await download(admin, "leads")).bytes.toString()).toContain("Score");
  expect((await download(exporter, "leads", "sort=score")).status).toBe(403);
  expect((await download(exporter, "contacts", "format=pdf")).status).toBe(422);
});
