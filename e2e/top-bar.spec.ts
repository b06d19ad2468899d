import { expect } from "@playwright/test";
import { fill, follow, open, phone, press, submitDialog, test } from "./support/fixtures";
import { expectSoundNow } from "./support/soundness";

const searchField = (page) => page.getByRole("combobox", { name: "Contactos, trámites o páginas" });

test("the search bar finds a contact, a proceeding and a page by keyboard alone", async ({ signedInAs }) => {
  const page = await signedInAs("north");
  const options = page.getByRole("listbox", { name: "Resultados" }).getByRole("option");
  async function search(text, firstResult) {
    await expect(searchField(page)).toBeHidden();
    // The page may be drawn a moment before it hears keys.
    await expect(async () => {
      await page.keyboard.press("Control+k");
      await expect(searchField(page)).toBeFocused({ timeout: 1000 });
    }).toPass();
    await expect(searchField(page)).toBeEmpty();
    await page.keyboard.type(text);
    await expect(options.first()).toContainText(firstResult);
  }
  async function pressKeys(...keys) {
    for (const key of keys) await page.keyboard.press(key);
  }

  await open(page, "/example");
  await search("gomez herrera luc", "Lucía Gómez Herrera");
  await pressKeys("ArrowDown");
  await expectSoundNow(page);
  await pressKeys("Escape");
  await expect(options).toHaveCount(0);
  await expect(searchField(page)).toHaveValue("gomez herrera luc");
  await pressKeys("Escape");
  await expect(searchField(page)).toBeHidden();

  await search("gomez herrera luc", "Lucía Gómez Herrera");
  await pressKeys("ArrowDown", "Enter");
  await expect(page.getByRole("heading", { name: "Lucía Gómez Herrera" })).toBeVisible();

  await search("customer@demo.test", "Lucía Gómez Herrera");
  await pressKeys("ArrowUp", "Enter");
  await expect(page.getByText("1–1 de 1")).toBeVisible();
  await expect(page).toHaveTitle("Trámites - Trámite");

  await search("nuevo cont", "Nuevo contacto");
  await searchField(page).fill("lead@demo.test");
  await expect(page.getByText("¡No se encontraron resultados!"), "the lead is a colleague's").toBeVisible();
});

test("with JavaScript off, a phone searches, keeps shortcuts and sets a status", async ({ signedInAs }) => {
  const page = await signedInAs("north", { ...phone, javaScriptEnabled: false });
  await page.goto("/example");
  await press(page, "Buscar en todo");
  await searchField(page).fill("gomez herrera");
  await searchField(page).press("Enter");
  await page
    .getByRole("region", { name: "Contactos" })
    .getByRole("link", { name: /^Lucía/ })
    .click();
  await expect(page.getByRole("heading", { name: "Lucía Gómez Herrera" })).toBeVisible();

  await follow(page, "Accesos directos");
  await follow(page, "Nuevo acceso directo");
  await fill(page, "Nombre", "Embajada");
  await fill(page, "Enlace", "embajada punto com");
  await press(page, "Guardar");
  await expect(page.getByLabel("Enlace")).toHaveAttribute("aria-invalid", "true");
  await fill(page, "Enlace", "https://example.com/citas");
  await submitDialog(page);
  await expect(page.getByRole("link", { name: "Embajada", exact: true })).toHaveAttribute("target", "_blank");
  await follow(page, "Quitar: Embajada");
  await submitDialog(page, "Quitar");
  await expect(page.getByText("No hay accesos directos")).toBeVisible();

  for (const [name, status] of [
    ["Ocupado", "busy"],
    ["En línea", "online"],
  ]) {
    await press(page, "Su cuenta");
    await press(page, name);
    await expect(page.locator(`[name=status][value=${status}]`)).toHaveAttribute("aria-current", "true");
  }
});

test("a page is pinned, the screen is filled, a status is saved and the session is locked", async ({
  signedInAs,
}) => {
  const page = await signedInAs("south");
  const panel = page.getByRole("dialog", { name: "Accesos directos" });
  await open(page, "/admin/proceedings?due=late");
  await press(page, "Accesos directos");
  await press(panel, "Agregar esta página");
  await expect(panel.getByRole("link", { name: "Trámites" })).toHaveAttribute(
    "href",
    "/admin/proceedings?due=late",
  );
  await follow(panel, "Editar los accesos directos");
  await follow(page, "Editar Trámites");
  await fill(page, "Nombre", "Atrasados");
  await submitDialog(page);
  await expect(page.getByRole("link", { name: "Atrasados", exact: true })).toBeVisible();
  await follow(page, "Quitar: Atrasados");
  await submitDialog(page, "Quitar");

  const fullscreen = page.getByRole("button", { name: "Pantalla completa" });
  for (const isOn of ["true", "false"]) {
    await fullscreen.click();
    await expect(fullscreen).toHaveAttribute("aria-pressed", isOn);
  }
  await page.evaluate(() => delete Element.prototype.requestFullscreen);
  await fullscreen.click();
  await expect(page.getByRole("alert")).toHaveText("Este navegador no admite el modo de pantalla completa");

  const savedStatus = async () => (await (await page.request.get("/api/common/user")).json()).status;
  for (const [name, status] of [
    ["Ausente", "away"],
    ["En línea", "online"],
  ]) {
    await press(page, "Su cuenta");
    await press(page, name);
    await expect.poll(savedStatus).toBe(status);
  }

  await press(page, "Su cuenta");
  await press(page, "Bloquear");
  await expect(page).toHaveURL("/unlock-session?redirectURL=%2Fadmin%2Fshortcuts");
});

test("an adviser and her customer talk in the quick chat, each beside another page", async ({
  signedInAs,
}) => {
  const [adviser, customer] = [await signedInAs("north"), await signedInAs("customer")];
  async function openChat(page, path, name) {
    await open(page, path);
    await press(page, "Chat rápido");
    const panel = page.getByRole("dialog", { name: "Chat rápido" });
    await panel.getByRole("button", { name }).first().click();
    await expect(panel.getByRole("log")).toContainText("Su pasaporte quedó aprobado.");
    return panel;
  }
  const hers = await openChat(customer, "/app", /^Documentos personales/);
  await press(hers, "Enviar");
  await expect(hers.getByRole("alert")).toHaveText(/^Escriba un mensaje o adjunte/);
  await fill(hers, "Escriba un mensaje", "¿Falta algo más?");
  await press(hers, "Enviar");
  await expect(hers.getByLabel("Escriba un mensaje")).toBeEmpty();

  const advisers = await openChat(
    adviser,
    "/admin/customers?layout=enterprise",
    /Lucía Gómez.*¿Falta algo más\?/,
  );
  await fill(advisers, "Escriba un mensaje", "Solo los extractos.");
  await adviser.keyboard.press("Enter");
  await expect(hers.getByRole("log")).toContainText("Solo los extractos.");
  await expect(advisers.getByRole("log").getByText("Solo los extractos.")).toHaveCount(1);
  await expectSoundNow(adviser);
});
