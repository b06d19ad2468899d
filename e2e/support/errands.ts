/** Small jobs that several tests do on the way, through the screens. */
import { expect } from "@playwright/test";
import { fill, follow, hydrated, open, press, submitDialog } from "./fixtures";

export const password = "una frase bastante larga";

export const region = (page, name) => page.getByRole("region", { name, exact: true });

export const goTo = (page, name) => follow(page.getByRole("navigation", { name: "Menú principal" }), name);

export async function signIn(page, account) {
  await page.goto("/sign-in");
  await page.locator("input[name=email]").fill(`${account}@demo.test`);
  await page.locator("input[name=password]").fill("tramite-demo-password");
  await page.locator("input[name=password]").press("Enter");
  await expect(page).toHaveURL(/\/example/);
  await hydrated(page);
  return page;
}

export async function nameTheFirm(page, setupLink) {
  await open(page, setupLink);
  await fill(page, "Nombre de la firma", "Rumbo Norte");
  await fill(page, "Nombres", "Carolina");
  await fill(page, "Correo electrónico", "carolina@example.com");
  await fill(page, "Contraseña", password);
  await press(page, "Crear la cuenta");
  await expect(page).toHaveTitle("Inicio - Trámite");
}

/** Answers their link. */
export async function inviteColleague(page, firstName, email, choices) {
  await page.goto("/admin/users?dialog=invite");
  await fill(page, "Nombres", firstName);
  await fill(page, "Correo electrónico", email);
  for (const name of choices) await page.getByRole("checkbox", { name }).check();
  await press(page.getByRole("dialog"), "Invitar");
  return page.getByLabel("Enlace de invitación").inputValue();
}

export async function takeUp(page, link) {
  await page.goto(link);
  await page.locator("input[name=password]").fill(password);
  await page.locator("input[name=password]").press("Enter");
  await expect(page).toHaveURL(/\/example/);
}

/** Ends on the new contact's page, and answers its address. */
export async function addContact(page, fields, { isLead = false } = {}) {
  await open(page, `/admin/customers/new${isLead ? "?type=lead" : ""}`);
  for (const [label, value] of Object.entries(fields)) await fill(page, label, value);
  await press(page, "Guardar");
  await expect(page.getByRole("heading", { level: 1 })).toContainText(fields.Nombres);
  return page.url();
}

/** From the contact's page to its steps, whose address it answers. */
export async function openProceeding(page, name) {
  await follow(page.getByRole("main"), "Abrir trámite");
  await page.getByLabel("Tipo de trámite").selectOption(name);
  await submitDialog(page, "Abrir");
  await expect(page).toHaveURL(/\/steps$/);
  return page.url();
}

/** From the contact's page. Answers their link. */
export async function inviteToPortal(page, email) {
  await follow(page, "Invitar al portal");
  await fill(page.getByRole("dialog"), "Correo con el que entrará", email);
  await press(page.getByRole("dialog"), "Invitar");
  const link = await page.getByLabel("Enlace de acceso").inputValue();
  await follow(page, "Listo");
  return link;
}
