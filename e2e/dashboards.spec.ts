import { expect } from "@playwright/test";
import { fill, follow, open, phone, press, submitDialog, test } from "./support/fixtures";
import { expectSoundNow } from "./support/soundness";

const panel = (page, name) => page.getByRole("region", { name, exact: true });

test("with no script, the project's chart has a table whose figures open their lists", async ({
  signedInAs,
}) => {
  const page = await signedInAs("admin", { ...phone, javaScriptEnabled: false });
  await page.goto("/dashboards/project");
  await follow(page, "32 días");
  const work = panel(page, "Pasos y tareas");
  await expect(work.locator("rect")).toHaveCount(12);
  await work.getByText("Ver como tabla").click();
  const figure = work.getByRole("row").nth(1).getByRole("link").first();
  const count = await figure.textContent();
  await figure.click();
  await expect(page.getByRole("navigation", { name: "Páginas" })).toContainText(`de ${count}`);
  await page.getByRole("main").getByRole("listitem").first().getByRole("link").click();
  await expect(page).toHaveURL(/admin\/(proceedings|tasks)\//);
});

test("the project's dashboard says when it shows only a part", async ({ signedInAs }) => {
  const adviser = await signedInAs("north");
  await open(adviser, "/dashboards/project");
  await expect(panel(adviser, "El equipo")).toContainText("que usted puede ver");
  await expectSoundNow(adviser);

  const clerk = await signedInAs("clerk");
  await clerk.goto("/dashboards/project");
  await expect(clerk.getByText("Sus roles solo muestran el equipo")).toBeVisible();
  await expect(clerk.getByRole("link", { name: "32 días" })).toBeHidden();
});

test("a link followed in the portal is counted, and its adviser sees whose visit it was", async ({
  signedInAs,
}) => {
  const customer = await signedInAs("customer");
  await open(customer, "/app");
  await customer.getByRole("navigation").getByRole("link", { name: "Citas" }).first().click();
  await expect(customer).toHaveURL(/app\/meetings$/);

  const page = await signedInAs("north");
  const row = panel(page, "Páginas más vistas").getByRole("row", { name: /Citas/ });
  await expect(async () => {
    await open(page, "/dashboards/analytics");
    await expect(row).toBeVisible({ timeout: 500 });
  }).toPass();
  await expectSoundNow(page);
  await row.getByRole("link").click();
  await expect(page.getByRole("main").getByRole("link", { name: "Lucía Gómez Herrera" })).toBeVisible();
});

test("an expense is recorded, and goes against the budget that it is then given", async ({ signedInAs }) => {
  const page = await signedInAs("admin");
  await open(page, "/dashboards/finance");
  await expectSoundNow(page);
  await follow(page, "Presupuestos");
  await expect(page.getByRole("link", { name: "Fijar presupuesto" })).toBeVisible();
  await follow(page, "Registrar gasto");
  await fill(page, "Descripción", "Tiquetes a Medellín");
  await fill(page, "Categoría", "Viajes");
  await fill(page, "Valor", "mucho");
  await press(page, "Guardar");
  await expect(page.getByText("«mucho» no es un número.")).toBeVisible();
  await fill(page, "Valor", "650.000");
  await submitDialog(page);

  await follow(page, "Editar: Viajes");
  await fill(page, "Valor", "500.000");
  await submitDialog(page);
  const line = page.getByRole("listitem").filter({ hasText: "Viajes" });
  await expect(line).toContainText("Excedido en COP 150.000");
  await line.getByRole("link", { name: "COP 650.000" }).click();
  await follow(page, "Tiquetes a Medellín");
  await expect(page.getByLabel("Valor")).toHaveValue("650.000");
});

test("a coin is added, held and valued at the price that is recorded", async ({ signedInAs }) => {
  const page = await signedInAs("clerk", phone);
  await open(page, "/dashboards/crypto");
  await expect(page.getByText("Aún no hay criptomonedas")).toBeVisible();
  await follow(page, "Agregar criptomoneda");
  await fill(page, "Nombre", "Bitcoin");
  await fill(page, "Símbolo", "btc");
  await submitDialog(page);
  await follow(page, "Agregar billetera");
  await fill(page, "Nombre", "Ahorros");
  await fill(page, "Cantidad", "0,025");
  await submitDialog(page);
  await expect(panel(page, "Billeteras")).toContainText("Sin precio");

  await follow(page, "Registrar precio");
  await page.getByRole("dialog").getByRole("textbox", { name: "Precio" }).fill("240.000.000");
  await fill(page, "Fecha", "15/01/2026");
  await submitDialog(page);
  await expect(panel(page, "Billeteras").getByRole("listitem")).toContainText(
    /COP\s6\.000\.000.*15\/01\/2026/,
  );
  await expectSoundNow(page);
});
