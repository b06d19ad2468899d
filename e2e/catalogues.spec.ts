import { expect } from "@playwright/test";
import { makePhoto } from "../test/support/specimens";
import { fill, follow, open, phone, press, submitDialog, test } from "./support/fixtures";
import { expectSoundNow } from "./support/soundness";

const aPhoto = async () => ({ name: "foto.jpg", mimeType: "image/jpeg", buffer: await makePhoto() });

test("an address is added with two phones and a picture, keeps what was typed when refused, and is found", async ({
  signedInAs,
}) => {
  const page = await signedInAs("clerk");
  await open(page, "/apps/contacts");
  await follow(page, "Nuevo contacto");
  await fill(page, "Nombre", "Ñusta Álvarez");
  await fill(page, "Correo 1", "nusta@example.com");
  await fill(page, "Teléfono 1", "300 555 0142");
  await fill(page, "Teléfono 2", "416");
  await page.getByLabel("País del teléfono 2").selectOption("ca");
  await page.locator("[name=avatar]").setInputFiles(await aPhoto());
  await page.locator(".ql-editor").fill("Traduce del francés");
  await press(page, "Guardar");
  await expect(page.getByText("«416» no tiene los dígitos")).toBeVisible();
  await fill(page, "Teléfono 2", "416 555 0142");
  await press(page, "Guardar");

  const card = page.getByRole("region", { name: "Ñusta Álvarez" });
  await expect(card).toContainText("Traduce del francés");
  await expect(card.getByRole("img", { name: "Canadá" })).toBeVisible();
  await expect(card.locator("img")).toHaveAttribute("src", /^data:image/);
  await expectSoundNow(page);
  await open(page, "/apps/contacts?q=nusta");
  await expect(page.getByRole("main").getByRole("listitem")).toHaveText(["Ñusta Álvarez"]);
});

test("a product gets a brand, a picture and a price that follows its tax, and the list sorts and pages", async ({
  signedInAs,
}) => {
  const page = await signedInAs("admin");
  await open(page, "/apps/inventory?dialog=brand");
  await fill(page, "Nueva marca", "Andina");
  await press(page, "Agregar");
  await expect(page.getByLabel("Nombre de Andina", { exact: true })).toBeVisible();
  await follow(page, "Cerrar");
  await follow(page, "Nuevo producto");
  await fill(page.getByRole("dialog"), "Nombre", "Reloj de pared");
  await submitDialog(page);

  await page.getByLabel("Marca", { exact: true }).selectOption({ label: "Andina" });
  await fill(page, "Precio base (COP)", "9.800.000");
  await fill(page, "Impuesto (%)", "19");
  await expect(page.getByText(/Precio con impuesto: COP\s11\.662\.000/)).toBeVisible();
  await page.locator("[name=file]").setInputFiles(await aPhoto());
  await press(page, "Guardar");
  await expect(page.getByRole("img", { name: "Foto 1" })).toBeVisible();
  await expectSoundNow(page);

  await open(page, "/apps/inventory?sort=price,desc");
  await expect(page.getByRole("row").nth(1)).toContainText(/Reloj de pared.*11\.662\.000/);
  await page.getByRole("link", { name: /siguiente/i }).click();
  await expect(page.getByRole("navigation", { name: /Páginas/i })).toContainText("11");
});

test("an administrator publishes a guide, which a customer finds on a phone with no script", async ({
  signedInAs,
}) => {
  const page = await signedInAs("admin");
  await open(page, "/apps/help-center");
  await follow(page, "Nueva guía");
  await page.getByLabel("Quién la lee").selectOption("customers");
  await fill(page, "Título · Español", "Cómo llegar a la oficina");
  await page.locator(".ql-editor").first().fill("Tome el TransMilenio hasta Héroes.");
  await press(page, "Guardar");
  await expect(page.getByRole("heading", { name: "Cómo llegar a la oficina" })).toBeVisible();
  await follow(page.getByRole("main"), "Centro de ayuda");
  await expect(page.getByText("Agregue a su equipo")).toBeVisible();
  await expectSoundNow(page);

  const customer = await signedInAs("customer", { ...phone, javaScriptEnabled: false });
  await customer.goto("/apps/help-center?q=transmilenio+heroes");
  await expect(customer.getByRole("main").getByRole("listitem")).toHaveText(["Cómo llegar a la oficina"]);
  expect((await customer.goto("/app/help?guide=settings/team-and-access")).status()).toBe(404);
});
