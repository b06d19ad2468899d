/** Imports 100,000 rows and exports them again. The targets are 60 and 10 seconds, and flat memory in the export. */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { measure } from "./measure.js";
import { continueAsSupervisor } from "./supervisor.js";

/** @typedef {import("./installation.js").Installation} Installation */
/** @typedef {z.infer<typeof jobShape>} Job */

const jobShape = z.object({ url: z.string(), status: z.string(), created: z.int() });

const rowCount = 100_000;
const firstNames = "Iván Ángela María José Andrés Lucía Camilo Sofía Julián Valentina Óscar".split(" ");
const surnames =
  "Muñoz Peña Ríos Gómez Rodríguez Martínez Díaz Suárez Castaño Ordóñez Vargas Rojas León".split(" ");

/** As Excel saves it in Colombia. One row in four is tagged, which gives a smaller list to export. */
function makeFile() {
  const lines = Array.from({ length: rowCount }, (_unused, index) => {
    // Spreads neighbouring rows across the indexes, as real numbers are.
    const scattered = (index * 7_368_787) % 10_000_000;
    return [
      firstNames[index % 11],
      `${surnames[index % 13]} ${surnames[scattered % 13]}`,
      `persona${scattered}@example.test`,
      `310 ${String(scattered).padStart(7, "0")}`,
      1_000_000_000 + scattered,
      `${(index % 28) + 1}/${(index % 12) + 1}/${1950 + (index % 55)}`,
      "Bogotá",
      index % 4 === 0 ? "feria" : "",
    ].join(";");
  });
  const header = "Nombres;Apellidos;Correo;Celular;Cédula;Fecha de nacimiento;Ciudad;Etiquetas";
  return new File([Buffer.from([header, ...lines].join("\r\n"), "latin1")], "clientes.csv");
}

/**
 * @param {Installation} installation
 * @param {File} file
 */
async function importFile(installation, file) {
  const form = new FormData();
  form.append("file", file);
  /** @type {(path: string, body?: FormData) => Promise<Job>} */
  const askForJob = async (path, body) =>
    jobShape.parse(await (await installation.request(path, body)).json());

  let job = await askForJob("/api/v1/admin/contacts/import", form);
  while (job.status === "running") {
    await sleep(500);
    job = await askForJob(job.url);
  }
  assert.deepEqual([job.status, job.created], ["done", rowCount]);
}

/**
 * @param {Installation} installation
 * @param {string} query
 * @param {number} [expectedRows] Of a CSV file.
 */
async function exportList(installation, query, expectedRows) {
  const text = await (await installation.request(`/api/v1/admin/contacts/export?${query}`)).text();
  if (expectedRows) assert.equal(text.split("\r\n").length - 2, expectedRows);
}

/** @param {Installation} installation */
export async function benchSpreadsheets(installation) {
  await continueAsSupervisor(installation);
  const file = makeFile();
  const imported = await measure(installation, () => importFile(installation, file));
  // What the import left in memory would hide what the export takes.
  await installation.stop();
  await installation.start();

  /** @type {(query: string, expectedRows?: number) => ReturnType<typeof measure>} */
  const timeExport = (query, expectedRows) =>
    measure(installation, () => exportList(installation, query, expectedRows));
  return [
    toRow("Import 100,000 rows", imported, 60),
    { work: "Export 25,000 rows, CSV", ...(await timeExport("tag=feria", rowCount / 4)) },
    toRow("Export 100,000 rows, CSV", await timeExport("format=csv", rowCount), 10),
    toRow("Export 100,000 rows, XLSX", await timeExport("format=xlsx"), 10),
  ];
}

/** @type {(work: string, measured: Awaited<ReturnType<typeof measure>>, target: number) => import("./figures.js").Row} */
const toRow = (work, { seconds, figure }, target) => ({
  work,
  figure,
  target: `${target} s`,
  isMet: seconds <= target,
});
