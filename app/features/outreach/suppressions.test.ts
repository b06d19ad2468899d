import { expect, test } from "vitest";
import { refusalOf } from "../../../test/support/money";
import { anAdministrator } from "../../../test/support/people";
import { aSheet, aWorkbook } from "../../../test/support/spreadsheets";
import {
  addSuppressions,
  listSuppressions,
  loadSuppressions,
  removeSuppression,
} from "./suppressions.server";

const listed = async (user, q = null) =>
  (await listSuppressions(user, { q })).content.map(({ value }) => value).sort();

test("it is typed, searched and pruned, and one bad line adds nothing", async () => {
  const admin = await anAdministrator();
  expect(await refusalOf(addSuppressions(admin, { addresses: "ana@example.com\nAna" }))).toBe(
    "outreach.notAnAddress",
  );
  await addSuppressions(admin, {
    addresses: "Ana@Example.com\n\n300 555 0101\n+573005550101",
    note: "Queja",
  });
  expect(await listed(admin)).toEqual(["+57 300 5550101", "ana@example.com"]);
  expect([await listed(admin, "555 01"), await listed(admin, "%")]).toEqual([["+57 300 5550101"], []]);

  const [{ id: suppressionId }] = (await listSuppressions(admin, { q: "ana" })).content;
  await removeSuppression(admin, { suppressionId });
  expect(await listed(admin, "queja")).toEqual(["+57 300 5550101"]);
});

test("a spreadsheet gives its emails and phones, and not its document numbers", async () => {
  const admin = await anAdministrator();
  const load = async (...file) => loadSuppressions(admin, { file: await aSheet(...file) });
  const rows = [
    "Cédula;Teléfono;Correo",
    "3209998877;3005550101;ana@example.com",
    "1;12;",
    "2;573005550102;",
  ];
  expect(await load(rows)).toEqual({ added: 3, repeated: 0, rowsWithNone: 1 });
  expect(await load(await aWorkbook({ RNE: [[3005550101], [3005550103]] }), "rne.xlsx")).toMatchObject({
    added: 1,
    repeated: 1,
  });
  expect(await listed(admin)).toEqual([
    "+57 300 5550101",
    "+57 300 5550102",
    "+57 300 5550103",
    "ana@example.com",
  ]);
  expect(await refusalOf(load(["Nombre", "Ana"]))).toBe("outreach.noAddresses");
  expect(await refusalOf(load(['"sin cerrar']))).toBe("outreach.unreadable");
});

const untidy = [
  "Nombre;Cédula;Teléfono;Correo",
  "Gómez, Ana;3209998877;300 555 0101 / (310) 555-0102;Ana <ANA@example.com>, mailto:luz@example.com",
];
test.each([
  ["with commas in its cells", Buffer.from(untidy.join("\n"))],
  ["in Windows-1252", Buffer.from(untidy.join("\r\n"), "latin1")],
  ["as Unicode text", Buffer.from(`\ufeff${untidy.join("\r\n").replaceAll(";", "\t")}`, "utf16le")],
  [
    "under a title",
    Buffer.from("Teléfonos excluidos,\nana@example.com,3005550101.0\nluz@example.com.,+57 310 555 0102"),
  ],
])("a list saved %s reads as a clean one", async (_how, bytes) => {
  const admin = await anAdministrator();
  await loadSuppressions(admin, { file: await aSheet(bytes) });
  expect(await listed(admin)).toEqual([
    "+57 300 5550101",
    "+57 310 5550102",
    "ana@example.com",
    "luz@example.com",
  ]);
});
