import { expect, test } from "vitest";
import { readPdf } from "../../../test/support/pdf";
import { guest } from "../../../test/support/people";
import { closeWith, heading, paragraph, table } from "./blocks";
import { writePdf } from "./write-pdf.server";

const write = async (...blocks) =>
  readPdf(await writePdf(await guest(), { title: "Índice", language: "es", blocks }));

test("accents are written in every family, even those that a reader's own fonts lack", async () => {
  const text = "Muñoz, cœur, ¿Ángela? Nguyễn Łukasz Ольга";
  const [page] = await write(...["sans", "serif", "monospace"].map((family) => paragraph(text, { family })));
  expect(page.split(text)).toHaveLength(4);
});

test("a long table repeats its head on each numbered page, and loses no row", async () => {
  const rows = Array.from({ length: 70 }, (_unused, index) => [`Fila ${index}.`]);
  const pages = await write(heading("Cuotas"), table({ columns: [{ title: "Concepto", share: 1 }], rows }));

  expect(pages).toHaveLength(3);
  for (const [index, page] of pages.entries())
    expect(page).toMatch(new RegExp(`Concepto .* Índice ${index + 1} / 3$`));
  expect(pages.join(" ").match(/Fila \d+\./g)).toEqual(rows.flat());
});

test("a word wider than the page, and a cell taller than one, are written whole", async () => {
  const tall = table({ columns: [{ share: 1 }], rows: [["z\n".repeat(80)]] });
  const text = (await write(paragraph("w".repeat(300)), tall)).join("");
  expect([text.match(/w/g).length, text.match(/z/g).length]).toEqual([300, 80]);
});

test("signatures share their page with the last clause, wherever the page ends", async () => {
  const signatures = table({ columns: [{ share: 1 }], rows: [], foot: [["\n\n____\nFirma"]] });
  for (let count = 24; count <= 32; count++) {
    const clauses = Array.from({ length: count }, () => paragraph("Texto."));
    const pages = await write(
      ...closeWith([...clauses, heading("Aceptación"), paragraph("Fin.")], signatures),
    );
    expect(pages.at(-1)).toContain("Aceptación Fin. ____ Firma");
  }
});

test("an emoji is left out, and the signs that the font has stay", async () => {
  const [page] = await write(paragraph("Lucía 🌸👩🏽‍💻🇨🇴❤️ Gómez ©®™ #1"));
  expect(page).toContain("Lucía Gómez ©®™ #1");
});
