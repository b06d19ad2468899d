import { expect } from "@playwright/test";
import { aPhoto, composer, log, takePhone } from "../support/chat";
import { region, signIn } from "../support/errands";
import { fill, follow, open, phone, press, test } from "../support/fixtures";
import { expectSoundNow } from "../support/soundness";

const week = ["Lunes", "Martes", "Miércoles", "Jueves", "Viernes", "Sábado", "Domingo"];

const row = (page, name) =>
  page.getByRole("listitem").filter({ has: page.getByRole("link", { name, exact: true }) });

async function openOn(page, days) {
  await open(page, "/admin/settings/hours");
  for (const day of week) await fill(page, day, days.includes(day) ? "8:00-18:00" : "");
  await press(region(page, "Horario de atención"), "Guardar");
  await expect(page.getByRole("status").getByText(/guard/i)).toBeVisible();
}

test("a lead writes at night, gets one reply with a link, and waits for the next adviser", async ({
  demo,
  openBrowser,
}) => {
  const admin = await signIn(await openBrowser({ baseURL: demo.url }), "admin");
  await openOn(admin, [week[(new Date().getUTCDay() + 2) % 7]]);
  const adviser = await signIn(await openBrowser({ baseURL: demo.url }), "south");
  await open(adviser, "/admin/chat?assignedTo=me");

  const hers = await takePhone(await admin.context().newPage(), "300 555 9101", "Noelia Prada");
  const voice = Buffer.concat([
    Buffer.from("OggS"),
    Buffer.alloc(24),
    Buffer.from("OpusHead"),
    Buffer.alloc(64),
  ]);
  await hers.write({ text: "Buenas noches" });
  await hers.write({ file: { name: "nota.ogg", mimeType: "audio/ogg", buffer: voice } });
  for (let count = 0; count < 3; count++) await hers.write({ file: await aPhoto() });
  await expect(log(hers.page).getByText("fuera del horario")).toHaveCount(1);
  await openOn(admin, week.slice(0, 5));

  await expect(row(adviser, "Noelia Prada").getByLabel("5 mensajes sin leer")).toBeVisible();
  await expect(row(adviser, "Noelia Prada")).toContainText("Cierra en 23 h");
  await expect(row(adviser, "Noelia Prada")).not.toContainText("fuera del horario");
  await follow(adviser, "Noelia Prada");
  await expect(log(adviser).locator("img")).toHaveCount(3);
  await expect(log(adviser).locator("audio")).toBeVisible();
  await expect(log(adviser)).not.toContainText("token=");
  await composer(adviser).pressSequentially("/salu");
  await composer(adviser).press("Enter");
  await expect(composer(adviser)).toHaveValue(/^Hola, Noelia\./);
  await composer(adviser).press("Enter");
  await expect(log(hers.page)).toContainText("Hola, Noelia.");
  await hers.write({ text: "Gracias" });
  await expect(log(adviser).getByRole("img", { name: "Leído" })).toHaveCount(2);
  await expectSoundNow(adviser);

  const lead = await openBrowser({ baseURL: demo.url, ...phone });
  await test.step("the same person fills in the web form, and her adviser is offered the match", async () => {
    await open(lead, "/contact-form");
    await fill(lead, "Nombres", "Noelia");
    await fill(lead, "Teléfono", "300 555 9101");
    await fill(lead, "¿En qué podemos ayudarle?", "Ya les escribí.");
    await lead.locator("[name=consent]").check();
    await press(lead, "Enviar");
    await expect(lead.getByRole("heading", { name: "Gracias, Noelia" })).toBeVisible();
    await open(adviser, "/admin/lead-inquiries");
    await follow(adviser, "Noelia");
    await expect(adviser.getByRole("link", { name: "Noelia Prada" })).toBeVisible();
    await press(adviser, "Agregar a su expediente");
    await expect(adviser.getByText("La consulta quedó en su expediente.")).toBeVisible();
  });

  await open(lead, await log(hers.page).getByRole("link").getAttribute("href"));
  await lead.getByRole("main").getByRole("button").first().click();
  await expect(lead).toHaveURL(/\/app$/);
});
