import { expect } from "@playwright/test";
import { startSite } from "../test/support/pages";
import { startSmtp } from "../test/support/smtp";
import { test, fill, firstRunLink, follow, open, phone, press, submitDialog } from "./support/fixtures";
import { withInstallation } from "./support/installation";
import { expectSoundNow } from "./support/soundness";

const choose = (page, label, option) =>
  page.getByLabel(label, { exact: true }).selectOption({ label: option });

async function startAction(page, kind) {
  await follow(page, "Agregar una acción");
  await follow(page, kind);
}

async function build(plain, hook) {
  await plain.goto("/admin/workflows");
  await expect(plain.getByText("Inactivo", { exact: true })).toHaveCount(5);
  await follow(plain, "Nuevo flujo");
  await fill(plain, "Nombre", "Bienvenida");
  await choose(plain, "Evento", "Se crea un contacto");
  await press(plain, "Crear");

  await follow(plain, "Agregar una condición");
  await choose(plain, "Qué revisar", "Prospecto o cliente");
  await press(plain, "Continuar");
  await choose(plain, "Valor", "Un prospecto");
  await submitDialog(plain);

  await startAction(plain, "Enviar un correo");
  await choose(plain, "Plantilla", "Seguimiento a un prospecto");
  await plain.getByLabel("Sobre su caso").check();
  await submitDialog(plain);

  await startAction(plain, "Llamar un webhook");
  await fill(plain, "Dirección", "mi-servidor");
  await press(plain, "Guardar");
  await expect(plain.getByText("Escriba una dirección completa")).toBeVisible();
  await fill(plain, "Dirección", hook);
  await submitDialog(plain);
}

async function useWorkflow(site, smtp, openBrowser, { url: baseURL, ready }) {
  const page = await openBrowser({ baseURL });
  const headers = { Origin: baseURL, "Accept-Language": "es" };
  await page.request.post(ready, {
    form: { email: "duena@example.com", password: "la contraseña de la dueña", firstName: "Carolina" },
    headers,
  });
  const addContact = (firstName, type) =>
    page.request.post("/api/v1/admin/contacts", {
      data: { firstName, type, email: `${firstName.toLowerCase()}@example.com` },
      headers,
    });
  const storageState = await page.context().storageState();
  await build(
    await openBrowser({ baseURL, storageState, ...phone, javaScriptEnabled: false }),
    site.answerWith("/hook", 404),
  );

  await addContact("Previa", "lead");
  await open(page, "/admin/workflows");
  await follow(page, "Bienvenida");
  await expect(
    page.getByText(
      "Cuando se crea un contacto, si el contacto es un prospecto, entonces enviar el correo «Seguimiento a un prospecto» sobre su caso y llamar el webhook de",
    ),
  ).toBeVisible();
  await expectSoundNow(page);
  await follow(page, "Simulación");
  await expect(page.getByRole("link", { name: "Previa" })).toBeVisible();
  await follow(page, "Activar");
  await submitDialog(page, "Activar");

  await addContact("Marta", "lead");
  await addContact("Pedro", "customer");
  await expect(page.getByLabel("Notificaciones: 1 sin leer", { exact: true })).toBeVisible();
  await page.getByRole("link", { name: /^Historial/ }).click();
  await expect(page.getByText("No se cumple la condición: el contacto es un prospecto.")).toBeVisible();
  await expect(page.getByText("Respondió 404.")).toBeVisible();
  await expectSoundNow(page);

  site.answerWith("/hook", 200);
  await press(page, "Reintentar");
  await expect(page.getByText("Respondió 200.")).toBeVisible();
  await expect.poll(() => smtp.received.map(({ to }) => to[0].address)).toEqual(["marta@example.com"]);
}

test("a workflow is built with no script, tried dry, switched on, fails and is retried", async ({
  openBrowser,
}) => {
  const [site, smtp] = [await startSite(), await startSmtp()];
  const settings = { OUTBOUND_ALLOW: "127.0.0.1", SMTP_URL: smtp.url, MAIL_FROM: "firma@example.com" };
  try {
    await withInstallation(
      ["start"],
      firstRunLink,
      (installation) => useWorkflow(site, smtp, openBrowser, installation),
      settings,
    );
  } finally {
    await Promise.all([site.stop(), smtp.stop()]);
  }
});
