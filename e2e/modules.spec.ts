import { expect } from "@playwright/test";
import { nameTheFirm, password, region } from "./support/errands";
import { fill, firstRunLink, follow, open, phone, press, submitDialog, test } from "./support/fixtures";
import { withInstallation } from "./support/installation";
import { expectSoundNow } from "./support/soundness";

for (const javaScriptEnabled of [true, false]) {
  test(`a firm builds modules and a family answers them, JavaScript ${javaScriptEnabled ? "on" : "off"}`, async ({
    openBrowser,
  }) => {
    await withInstallation(["start"], firstRunLink, async ({ ready: setupLink }) => {
      const baseURL = new URL(setupLink).origin;
      const staff = await openBrowser({ baseURL, javaScriptEnabled });
      const customer = await openBrowser({ baseURL, javaScriptEnabled, ...phone });
      const check = (page) => javaScriptEnabled && expectSoundNow(page);
      const sent = { headers: { Origin: baseURL }, maxRedirects: 0 };
      let contactPage;

      async function post(path, form) {
        const response = await staff.request.post(path, { form, ...sent });
        expect(response.status()).toBe(303);
        return response.headers().location;
      }

      await test.step("a new firm has a customer with a child, and nothing to ask", async () => {
        await nameTheFirm(staff, setupLink);

        const data = { firstName: "Inés", email: "ines@example.com" };
        const created = await staff.request.post("/api/v1/admin/contacts", { data, ...sent });
        contactPage = `/admin/customers/${(await created.json()).id}`;
        await post(contactPage, { intent: "addRelative", kind: "child", firstName: "Tomás" });
        const types = {
          Calle: "text",
          Desde: "date",
          Hasta: "date",
          Arriendo: "money",
          Lengua: "text",
          Riesgo: "text",
        };
        for (const [label, type] of Object.entries(types)) {
          const page = await post("/admin/questions", { "labels.es": label, type });
          if (label === "Hasta") await post(page, { intent: "update", "labels.es": label });
        }

        await open(staff, `${contactPage}?dialog=invite`);
        await press(staff, "Invitar");
        await open(customer, await staff.getByLabel("Enlace de acceso").inputValue());
        await fill(customer, "Contraseña", password);
        await press(customer, "Guardar y entrar");
        await press(customer.getByRole("dialog"), "Continuar");
        await expect(customer.getByRole("dialog")).toBeHidden();

        await open(staff, `${contactPage}?tab=answers`);
        await expect(staff.getByText("No hay preguntas por responder")).toBeVisible();
      });

      async function build(name, settings, questions) {
        await open(staff, "/admin/app-modules");
        await follow(staff, "Nuevo módulo");
        await fill(staff, "Nombre", name);
        for (const setting of settings) await staff.getByLabel(setting).check();
        await submitDialog(staff);
        await follow(staff, "Agregar preguntas");
        for (const question of questions) await staff.getByLabel(question, { exact: true }).check();
        await submitDialog(staff, "Agregar");
      }

      await test.step("she builds three modules", async () => {
        await build("Direcciones", ["Se repite", "cada familiar"], ["Arriendo", "Calle", "Desde", "Hasta"]);
        await press(staff, "Subir: Calle");
        await expect(staff.getByRole("button", { name: "Subir: Calle" })).toBeDisabled();
        await staff.getByLabel("Inicio", { exact: true }).selectOption("Desde");
        await staff.getByLabel("Fin", { exact: true }).selectOption("Hasta");
        await press(staff, "Guardar");
        await expect(staff.getByText("Cambios guardados.")).toBeVisible();
        await check(staff);

        await build("Hogar", ["cada familiar"], ["Lengua"]);
        await build("Reservado", ["Solo el equipo"], ["Lengua", "Riesgo"]);
        await expect(staff.getByText("Al cliente también se le pregunta en: Hogar.")).toBeVisible();
        await open(staff, "/admin/app-modules?dialog=new");
        await check(staff);
      });

      async function fillAddress(street, from, to) {
        await fill(customer, "Calle", street);
        await fill(customer, "Arriendo (COP)", "1.500.000");
        await fill(customer, "Desde", from);
        await fill(customer, "Hasta (opcional)", to);
      }

      await test.step("the customer lists her addresses, and closes a gap", async () => {
        await open(customer, "/app/file");
        await expect(customer.getByText("A 2 secciones aún les falta algo.")).toBeVisible();
        expect(await customer.content()).not.toContain("Reservado");
        await check(customer);
        await follow(region(customer, "Sobre usted"), "Direcciones");
        await customer.getByLabel("Lo he leído y doy mi autorización").check();
        await press(customer, "Guardar mi autorización");

        await follow(customer, "Agregar un registro");
        await fillAddress("Calle 10", "15/02/2015", "31/12/2014");
        if (javaScriptEnabled) await open(customer, customer.url());
        await expect(customer.getByLabel("Calle", { exact: true })).toHaveValue("Calle 10");
        await press(customer, "Guardar");
        await expect(customer.getByText("El fin no puede ser anterior al inicio")).toBeVisible();
        await check(customer);
        await fill(customer, "Hasta (opcional)", "31/12/2018");
        await press(customer, "Guardar");
        await expect(customer.getByText("COP 1.500.000")).toBeVisible();

        await follow(customer, "Agregar un registro");
        await expect(customer.getByLabel("Calle", { exact: true })).toHaveValue("");
        await fillAddress("Carrera 7", "01/04/2019", "");
        await press(customer, "Guardar");
        await expect(customer.getByText("Falta cubrir del 01/01/2019 al 31/03/2019.")).toBeVisible();
        await check(customer);
        await follow(customer, "Editar: Carrera 7");
        await fill(customer, "Desde", "01/01/2019");
        await press(customer, "Guardar");
        await expect(customer.getByText("01/01/2019", { exact: true })).toBeVisible();
        await expect(customer.getByText("Falta cubrir")).toBeHidden();
      });

      await test.step("she answers for her son without typing again", async () => {
        await follow(customer, "Tomás");
        await press(customer, "Igual que lo mío");
        await follow(customer, "Quitar: Calle 10");
        await submitDialog(customer, "Quitar");
        await expect(customer.getByRole("link", { name: /^Editar: / })).toHaveCount(1);

        await open(customer, "/app/file");
        await follow(region(customer, "Sobre usted"), "Hogar");
        await fill(customer, "Lengua", "Español");
        await press(customer, "Guardar");
        await follow(region(customer, "Tomás"), "Hogar");
        await follow(customer, "Igual que lo mío");
        await expect(customer.getByLabel("Lengua", { exact: true })).toHaveValue("Español");
        await check(customer);
        await press(customer, "Guardar");
        await expect(customer.getByText("No falta ninguna respuesta obligatoria.")).toBeVisible();
      });

      await test.step("staff find her by an answer", async () => {
        const apply = () => javaScriptEnabled || press(staff.getByRole("main"), "Buscar");
        const rows = staff.getByRole("main").getByRole("link", { name: /Inés|Tomás/ });
        await open(staff, "/admin/customers");
        await staff.getByLabel("Por respuesta").selectOption("Arriendo");
        await apply();
        await fill(staff, "Respuesta", "mucho");
        await apply();
        await expect(staff.getByText("«mucho» no es un número.")).toBeVisible();
        await check(staff);
        await fill(staff, "Respuesta", "1.200.000");
        await apply();
        await expect(rows).toHaveText(["Inés"]);
        await staff.getByLabel("Comparación").selectOption("Como máximo");
        await apply();
        await expect(rows).toHaveCount(0);
      });

      await test.step("staff read the file, add their own part, and retire a module", async () => {
        await open(staff, `${contactPage}?tab=answers`);
        await expect(region(staff, "Direcciones").getByText("Carrera 7")).toHaveCount(2);
        await check(staff);
        await follow(staff, "Editar: Reservado, Inés");
        await expect(staff.getByLabel("Lengua", { exact: true })).toHaveValue("Español");
        await fill(staff, "Riesgo", "Visa negada en 2021");
        await check(staff);
        await press(staff, "Guardar");
        await expect(region(staff, "Reservado")).toContainText("Visa negada en 2021");

        await open(staff, "/admin/app-modules");
        await check(staff);
        await follow(staff, "Direcciones");
        await follow(staff, "Retirar");
        await submitDialog(staff, "Retirar");
        await open(customer, "/app/file");
        await expect(region(customer, "Sobre usted").getByRole("link")).toHaveText(["Hogar"]);
      });
    });
  });
}
