import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { readPdf } from "../../test/support/pdf";
import { makePhoto } from "../../test/support/specimens";
import { startWompi } from "../../test/support/wompi";
import { addContact, inviteToPortal, nameTheFirm, region } from "../support/errands";
import { fill, firstRunLink, follow, open, phone, press, submitDialog, test } from "../support/fixtures";
import { withInstallation } from "../support/installation";
import { expectSoundNow } from "../support/soundness";

const instalment = (page, number) =>
  region(page, "Plan de pagos")
    .getByRole("listitem")
    .nth(number - 1);
const choose = (scope, label, option) => scope.getByLabel(label, { exact: true }).selectOption(option);

/** A new firm with the starter templates, and a lead who is in its portal. Answers the lead's page. */
async function moveIn(staff, lead, { ready: setupLink }) {
  await nameTheFirm(staff, setupLink);
  await follow(staff, "Elija sus plantillas");
  await press(staff, "Cargar las plantillas");
  await expect(staff.getByText("Cargada").first()).toBeVisible();

  const contactPage = await addContact(staff, { Nombres: "Ángela", Apellidos: "Muñoz" }, { isLead: true });
  await open(lead, await inviteToPortal(staff, "angela@example.com"));
  await press(lead, "Entrar sin contraseña");
  await press(lead.getByRole("dialog"), "Continuar");
  return contactPage;
}

async function writeText(staff) {
  await open(staff, "/admin/contracts/templates/new");
  await fill(staff, "Nombre", "Asesoría");
  const spanish = staff.locator("details", { hasText: "Español" }).first();
  const editor = spanish
    .getByRole("textbox", { name: "Texto · Español" })
    .and(staff.locator("[contenteditable]"));

  await editor.press("Control+End");
  await staff.keyboard.type("\nAnexo de {{cliente}}");
  await choose(spanish, "Alineación", "Centrado");
  await press(staff, "Guardar");
  await expect(staff.getByText("No existe la variable “cliente”")).toBeVisible();

  await editor.press("Control+End");
  for (let left = "{{cliente}}".length; left > 0; left--) await staff.keyboard.press("Backspace");
  await press(spanish, "Negrita");
  await choose(spanish, "Color del texto", "Rojo");
  await choose(spanish, "Insertar variable", "Nombre del cliente");
  await staff.keyboard.press("Enter");
  await spanish
    .locator("[type=file]")
    .setInputFiles({ name: "sello.jpg", mimeType: "image/jpeg", buffer: await makePhoto() });
  await expect(editor.locator("img")).toBeVisible();
  await expectSoundNow(staff);

  await press(staff, "Guardar");
  await expect(staff.getByRole("link", { name: "Asesoría", exact: true })).toBeVisible();
}

test("a lead goes from a consultation to a contract, and to a paid instalment", async ({ openBrowser }) => {
  const wompi = await startWompi();
  const variables = Object.entries(wompi.settings).map(([name, value]) => [
    `WOMPI_${name.replace(/[A-Z]/g, "_$&").toUpperCase()}`,
    value,
  ]);

  async function walk(installation) {
    const baseURL = installation.url;
    const staff = await openBrowser({ baseURL });
    const lead = await openBrowser({ baseURL, ...phone });
    const contactPage = await moveIn(staff, lead, installation);

    await test.step("the adviser books a meeting across time zones", async () => {
      await open(staff, `${contactPage}?tab=agenda`);
      await follow(staff, "Nueva reunión");
      await fill(staff, "Título", "Consulta");
      await fill(staff, "Día", "03/07/2040");
      await fill(staff, "Hora", "09:00");
      await staff.getByLabel("Zona horaria del contacto").selectOption("America/Toronto");
      await press(staff, "Agendar");
      await expect(staff.getByText(/10:00.*GMT-4/)).toBeVisible();
    });

    await test.step("the firm writes its terms and prices a service", async () => {
      await writeText(staff);
      await open(staff, "/admin/products?dialog=new");
      await fill(staff, "Nombre", "Residencia permanente");
      await fill(staff, "Precio antes de impuestos", "9.800.000");
      await fill(staff, "Impuesto (%)", "19");
      await choose(staff, "Trámite que abre", "Residencia permanente");
      await submitDialog(staff);
      await expect(staff.getByRole("row", { name: /Residencia permanente.*COP\s9\.800\.000/ })).toBeVisible();
    });

    await test.step("the adviser sends COP 9.800.000 plus 19%, in three instalments that add up", async () => {
      await open(lead, "/app");
      await open(staff, "/admin/contracts?dialog=new");
      await staff.getByRole("radio", { name: "Ángela Muñoz" }).check();
      await choose(staff, "Producto", { index: 1 });
      await fill(staff, "Cuotas mensuales", "3");
      await submitDialog(staff, "Crear el borrador");

      await expect(region(staff, "Servicios")).toContainText(/Total\s*COP\s11\.662\.000/);
      await expect(region(staff, "Plan de pagos").getByRole("listitem")).toContainText([
        "3.887.333",
        "3.887.333",
        "3.887.334",
      ]);
      await expectSoundNow(staff);
      await follow(staff, "Enviar al cliente");
      await submitDialog(staff, "Enviar");
    });

    await test.step("the lead taps Accept twice, and is a customer with one proceeding", async () => {
      await follow(lead, "Lea y acepte su contrato");
      const annex = lead.locator("p", { hasText: "Anexo de Ángela Muñoz" });
      await expect(annex).toHaveCSS("text-align", "center");
      await expect(annex.locator("strong")).toHaveCSS("color", "rgb(185, 28, 28)");
      await expectSoundNow(lead);

      await fill(lead, "Su nombre completo", "Ángela Muñoz");
      await lead.getByRole("checkbox").check();
      await lead.getByRole("button", { name: "Aceptar el contrato" }).dblclick();
      await expect(
        region(lead, "Constancia").getByRole("link", { name: /^Residencia permanente #/ }),
      ).toHaveText(["Residencia permanente #1001"]);

      const [evidence] = await Promise.all([
        lead.waitForEvent("download"),
        follow(lead, "Con la constancia de aceptación"),
      ]);
      expect((await readPdf(readFileSync(await evidence.path()))).at(-1)).toMatch(
        /Ángela Muñoz.*127\.0\.0\.1/,
      );
      const list = await staff.context().newPage();
      await list.goto("/admin/customers?type=customer");
      await expect(list.getByRole("link", { name: "Ángela Muñoz" })).toBeVisible();
      await list.close();

      await open(lead, "/app");
      await expect(lead.getByRole("listitem", { name: /^Pasaporte/ })).toBeVisible();
      await expect(lead.getByRole("link", { name: /^Perfil y soportes/ })).toBeVisible();
    });

    await test.step("she sends a transfer receipt, which staff confirm for part of the instalment", async () => {
      await lead.getByRole("link", { name: /^Pague la cuota 1/ }).click();
      await lead
        .getByRole("dialog")
        .getByLabel("Elegir archivo")
        .setInputFiles({ name: "banco.jpg", mimeType: "image/jpeg", buffer: await makePhoto() });
      await expectSoundNow(lead);
      await submitDialog(lead, "Enviar el comprobante");

      await follow(staff, "Confirmar");
      await fill(staff, "Valor (COP)", "1.000.000");
      await submitDialog(staff, "Confirmar");
      await expect(instalment(lead, 1)).toContainText("Faltan COP 2.887.333");
    });

    await test.step("she pays the rest online, with JavaScript off", async () => {
      const storageState = await lead.context().storageState();
      const plain = await openBrowser({ baseURL, storageState, javaScriptEnabled: false });
      await plain.goto(lead.url());
      await instalment(plain, 1).getByRole("link").click();
      await press(plain, "Pagar en línea");
      await press(plain, "Pay");
      await expect(plain.getByRole("heading", { name: "Contrato #1001" })).toBeVisible();

      await expect(instalment(staff, 1)).toContainText("Pagada");
      await expectSoundNow(staff);
      await plain.reload();
      await expect(plain.getByText("Wompi confirmó su pago")).toBeVisible();
      await expect(region(plain, "Plan de pagos")).toContainText(/Saldo\s*COP\s7\.774\.667/);
    });
  }

  await withInstallation(["start"], firstRunLink, walk, Object.fromEntries(variables)).finally(wompi.stop);
});
