import { expect } from "@playwright/test";
import { makePdf } from "../test/support/specimens";
import { fill, follow, open, press, submitDialog, test } from "./support/fixtures";

test("an administrator reshapes an open proceeding, and ends it", async ({ demo, signedInAs }) => {
  const page = await signedInAs("admin");
  const created = await page.request.post("/api/v1/admin/contacts", {
    data: { firstName: "Rocío" },
    headers: { Origin: demo.url },
  });
  await open(page, `/admin/customers/${(await created.json()).id}`);
  const step = (name) => page.getByRole("region", { name });
  async function choose(subject, action) {
    await press(page, `Acciones de ${subject}`);
    await follow(page, action);
  }

  await press(page, "Agregar familiar");
  await follow(page, "Nuevo familiar");
  await fill(page, "Nombres", "Bruno");
  await page.getByLabel("Parentesco").selectOption("child");
  await submitDialog(page);
  await follow(page, "Abrir trámite");
  await page.getByLabel("Tipo de trámite").selectOption("Visa de visitante");
  await page.getByRole("checkbox", { name: /Bruno/ }).check();
  await submitDialog(page, "Abrir");
  await expect(step("Documentos de viaje").getByRole("heading", { level: 3 })).toHaveText(["Rocío", "Bruno"]);

  await follow(page, "Quitar: Bruno");
  await submitDialog(page, "Quitar");
  await expect(step("Documentos de viaje").getByRole("listitem").last()).toContainText("No requerido");

  await follow(step("Documentos de viaje"), "Completar");
  await fill(page, "Motivo para cerrarlo de todos modos", "Vence mañana");
  await submitDialog(page, "Cerrar de todos modos");
  await expect(step("Documentos de viaje")).toContainText("Cerrado con documentos pendientes: Vence mañana");

  await choose("Radicación", "Solicitar un documento");
  await page.getByLabel("Tipo de documento").selectOption("Certificado laboral");
  await fill(page, "Rótulo (opcional)", "Banco");
  await page.getByLabel("Pedir también su traducción").check();
  await submitDialog(page, "Solicitar");
  await expect(step("Radicación")).toContainText("Certificado laboral · Banco (traducción)");

  await choose("Radicación", "Omitir el paso");
  await press(page.getByRole("dialog"), "Omitir el paso");
  await expect(page.getByText("Este dato es obligatorio.")).toBeVisible();
  await fill(page, "Por qué no aplica", "Radicó ella misma");
  await submitDialog(page, "Omitir el paso");
  await expect(step("Decisión")).toContainText("En curso");

  await choose("Decisión", "Adjuntar un soporte para el cliente");
  await page
    .getByLabel("Elegir archivo")
    .setInputFiles({ name: "decisión.pdf", mimeType: "application/pdf", buffer: await makePdf() });
  await submitDialog(page);
  await expect(step("Decisión").getByRole("link", { name: /^decisión\.pdf/ })).toBeVisible();

  await follow(page, "Cerrar el trámite");
  await page.getByLabel("Negado").check();
  await submitDialog(page, "Cerrar el trámite");
  await expect(step("Decisión")).toContainText("Sin terminar");
});
