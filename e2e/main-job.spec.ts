import { expect } from "@playwright/test";
import { lightBrowser } from "../scripts/browser.js";
import { makePdf, makePhoto } from "../test/support/specimens";
import { prepareCaddy } from "./support/caddy";
import { nameTheFirm, password } from "./support/errands";
import { fill, firstRunLink, follow, hydrated, phone, press, submitDialog, test } from "./support/fixtures";
import { withInstallation } from "./support/installation";

const asFile = (name, buffer) => ({
  name,
  mimeType: name.endsWith(".pdf") ? "application/pdf" : "image/jpeg",
  buffer,
});

const isProxied = Boolean(process.env.THROUGH_CADDY);

// A context's own leniency does not reach its service worker.
if (isProxied)
  test.use({
    launchOptions: { ...lightBrowser, args: [...lightBrowser.args, "--ignore-certificate-errors"] },
  });

async function withSite(throughCaddy, use) {
  const caddy = throughCaddy ? await prepareCaddy() : null;
  async function useSite(installation) {
    const stopCaddy = await caddy?.start(installation.settings);
    await use(installation).finally(stopCaddy);
  }
  await withInstallation(["start"], firstRunLink, useSite, caddy?.settings);
}

for (const javaScriptEnabled of [true, false]) {
  const live = isProxied ? "live through Caddy" : "live";
  test(`a case goes from an empty installation to a closed step, ${javaScriptEnabled ? live : "with JavaScript off"}`, async ({
    openBrowser,
  }) => {
    await withSite(isProxied && javaScriptEnabled, async ({ ready: setupLink, run }) => {
      const staff = await openBrowser({ javaScriptEnabled });
      const customer = await openBrowser({ javaScriptEnabled, ...phone });
      // With script, a change must arrive by itself. Without, the person reloads.
      const catchUp = (page) => javaScriptEnabled || page.reload();
      const menu = staff.getByRole("navigation", { name: "Menú principal" });
      const step = staff.getByRole("region", { name: "Reunir documentos" });
      const passport = customer.getByRole("listitem", { name: "Pasaporte · Álvaro Núñez" });

      await test.step("the first-run link creates the administrator", async () => {
        await nameTheFirm(staff, setupLink);
        await expect(staff.getByRole("contentinfo")).toHaveText(/^Rumbo Norte © \d{4}$/);
        await hydrated(staff);
      });

      await test.step("she describes a document and a template", async () => {
        await follow(staff, "Elija sus plantillas");
        await follow(staff.getByRole("main"), "Tipos de documento");
        await follow(staff, "Nuevo tipo de documento");
        await fill(staff, "Nombre", "Pasaporte");
        await fill(staff, "Instrucciones", "La página de datos, sin reflejos.");
        await submitDialog(staff);

        await follow(menu, "Plantillas de trámite");
        await follow(staff, "Nueva plantilla");
        await fill(staff, "Nombre", "Visa de visitante");
        await submitDialog(staff);
        for (const name of ["Reunir documentos", "Radicar"]) {
          await follow(staff, "Agregar paso");
          await fill(staff, "Nombre del paso", name);
          await submitDialog(staff);
        }
        await follow(step, "Agregar documento");
        await staff.getByLabel("Tipo de documento").selectOption("Pasaporte");
        await submitDialog(staff);
      });

      await test.step("she creates a contact, invites him and opens his proceeding", async () => {
        await follow(menu, "Clientes");
        await follow(staff, "Nuevo contacto");
        await fill(staff, "Nombres", "Álvaro");
        await fill(staff, "Apellidos", "Núñez");
        await fill(staff, "Fecha de nacimiento", "15/02/1997");
        await fill(staff, "Correo 1", "alvaro@example.com");
        await fill(staff, "Teléfono 1", "324 555");
        await press(staff, "Guardar");
        await expect(staff.getByText("«324 555» no es un teléfono válido")).toBeVisible();
        await fill(staff, "Teléfono 1", "324 555 0142");
        await press(staff, "Guardar");
        await expect(staff.getByRole("heading", { name: "Álvaro Núñez" })).toBeVisible();
        await expect(staff.getByText("15/02/1997")).toBeVisible();

        await follow(staff, "Invitar al portal");
        await press(staff, "Invitar");
        await customer.goto(await staff.getByLabel("Enlace de acceso").inputValue());
        await follow(staff, "Listo");

        await follow(staff, "Abrir trámite");
        await submitDialog(staff, "Abrir");
        await expect(staff.getByRole("heading", { name: "Visa de visitante #1001" })).toBeVisible();
      });

      async function upload(...files) {
        await passport.getByLabel("Elegir archivo").setInputFiles(files);
        await press(passport, "Enviar documento");
        await expect(customer.getByText("Estamos revisando un documento.")).toBeVisible();
        await catchUp(staff);
        await follow(step, "Revisar Pasaporte");
      }

      await test.step("he chooses a password and sends a photo, which she rejects", async () => {
        await hydrated(customer);
        await fill(customer, "Contraseña", password);
        await press(customer, "Guardar y entrar");
        await press(customer.getByRole("dialog", { name: "Le damos la bienvenida a Trámite" }), "Continuar");
        await expect(passport).toContainText("La página de datos, sin reflejos.");
        await hydrated(customer);
        await upload(asFile("página 1.jpg", await makePhoto({ width: 2000, height: 1500 })));

        await expect(staff.getByRole("img", { name: "página 1.jpg" })).toHaveJSProperty(
          "naturalHeight",
          2000,
        );
        await fill(staff, "Motivo del rechazo", "Salió borrosa");
        await press(staff, "Rechazar");
        await expect(step).toContainText("Rechazado");
        await catchUp(customer);
        await expect(passport).toContainText("Por favor envíelo de nuevo: Salió borrosa");
      });

      await test.step("the step cannot close until she approves his second version", async () => {
        await follow(step, "Completar");
        await expect(staff.getByRole("dialog")).toContainText("Hay documentos sin aprobar");
        await follow(staff, "Cancelar");

        await upload(asFile("foto.jpg", await makePhoto()), asFile("pasaporte.pdf", await makePdf()));
        await expect(staff.getByTitle("pasaporte.pdf")).toBeVisible();
        await expect(staff.getByRole("link", { name: /^Versión/ })).toHaveText(["Versión 2", "Versión 1"]);
        await fill(staff, "Vigente hasta (opcional)", "31/01/2099");
        await press(staff, "Aprobar");
        await expect(step).toContainText("Vigente hasta el 31/01/2099");

        await catchUp(customer);
        await expect(customer.getByText("Estamos revisando un documento.")).toBeHidden();
        await customer.getByRole("link", { name: /^Reunir documentos/ }).click();
        await expect(passport).toContainText("Aprobado");
      });

      await test.step("they chat both ways", async () => {
        const question = "¿Ya quedó? <b>gracias</b>";
        await fill(customer, "Escriba un mensaje", question);
        await press(customer, "Enviar");
        await expect(customer.getByRole("log")).toContainText(question);
        await expect(customer.getByLabel("Escriba un mensaje")).toBeEmpty();

        await catchUp(staff);
        await expect(menu.getByLabel("1 mensaje sin leer")).toBeVisible();
        await step.getByRole("link", { name: /^Chat/ }).click();
        await expect(staff.getByRole("log")).toContainText(question);
        if (!javaScriptEnabled) await press(staff, "Marcar como leído");
        await expect(menu.getByLabel("1 mensaje sin leer")).toBeHidden();

        await fill(staff, "Escriba un mensaje", "Sí, ya quedó.");
        await staff
          .getByLabel("Adjuntar un archivo o una foto")
          .setInputFiles(asFile("recibo.jpg", await makePhoto()));
        await press(staff, "Enviar");
        await expect(staff.getByRole("log")).toContainText("Sí, ya quedó.");
        await catchUp(customer);
        await expect(customer.getByRole("log")).toContainText("Sí, ya quedó.");
        await expect(customer.getByRole("img", { name: "recibo.jpg" })).toBeVisible();
      });

      await test.step("she closes the step, and he sees the next one begin", async () => {
        await staff.getByRole("link", { name: /#1001 · Reunir documentos/ }).click();
        await press(step, "Completar");
        await expect(step).toContainText("Completado");
        await catchUp(customer);
        await expect(customer.getByRole("link", { name: /^Radicar/ })).toContainText(
          "Estamos trabajando en esto",
        );
      });

      expect(
        run.output.match(/token=/g),
        "the only token in the output is the first-run link's",
      ).toHaveLength(1);
    });
  });
}
