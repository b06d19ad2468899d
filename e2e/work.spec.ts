import { expect } from "@playwright/test";
import { fill, findDemoCase, follow, open, phone, press, submitDialog, test } from "./support/fixtures";
import { expectSoundNow } from "./support/soundness";

const heading = (page, name) => page.getByRole("heading", { name, exact: true });

for (const javaScriptEnabled of [true, false]) {
  const way = javaScriptEnabled ? "with script" : "without script";
  const expectSound = (page) => javaScriptEnabled && expectSoundNow(page);

  test(`a task is made for a step, found, and done from its proceeding, ${way}`, async ({ signedInAs }) => {
    const title = `Apostillar el título ${way}`;
    const page = await signedInAs("north", { javaScriptEnabled });
    const { proceedingId } = await findDemoCase(page);
    await open(page, "/admin/tasks");
    await follow(page, "Nueva tarea");
    const dialog = page.getByRole("dialog");
    await dialog.getByRole("searchbox").fill("customer@demo.test");
    await dialog.getByRole("searchbox").press("Enter");
    await dialog.getByRole("link", { name: /Lucía Gómez Herrera/ }).click();
    await dialog.getByLabel("Paso").selectOption({ index: 1 });
    await fill(dialog, "Qué hay que hacer", title);
    await fill(dialog, "O en días hábiles", "tres");
    await press(dialog, "Guardar");
    await expect(dialog.getByText("número entero")).toBeVisible();
    await expectSound(page);
    await fill(dialog, "O en días hábiles", "3");
    await submitDialog(page);
    await expect(page.getByRole("link", { name: title })).toBeVisible();
    await expectSound(page);

    await open(page, `/admin/search?query=${encodeURIComponent(`apostillar titulo ${way}`)}`);
    await page.getByRole("link", { name: title }).first().click();
    await expect(page.getByText("Lucía Gómez Herrera")).toBeVisible();
    await open(page, `/admin/proceedings/${proceedingId}/steps`);
    await press(page, `Marcar como hecha: ${title}`);
    await expect(page.getByRole("button", { name: `Reabrir: ${title}` })).toBeVisible();
    await follow(page, title);
    await follow(page, "Eliminar");
    await submitDialog(page, "Eliminar");
    await expect(page.getByText("Tarea eliminada.")).toBeVisible();
  });

  test(`a meeting is scheduled across time zones despite a clash, moved and cancelled, ${way}`, async ({
    signedInAs,
  }) => {
    const title = `Entrevista ${way}`;
    const page = await signedInAs("north", { javaScriptEnabled });
    const { contactId } = await findDemoCase(page);
    const day = javaScriptEnabled ? "2040-07-03" : "2040-07-17";
    const data = { title: "Almuerzo", day, time: "09:15", minutes: 60 };
    await open(page, `/admin/customers/${contactId}?tab=agenda`);
    await page.request.post("/api/v1/admin/meetings", {
      data,
      headers: { Origin: new URL(page.url()).origin },
    });

    await follow(page, "Nueva reunión");
    await fill(page, "Título", title);
    await fill(page, "Día", day);
    await fill(page, "Hora", "09:00");
    await page.getByLabel("Zona horaria del contacto").selectOption("America/Toronto");
    if (javaScriptEnabled) await expect(page.getByText(/Para Lucía .* 10:00/)).toBeVisible();
    await press(page, "Agendar");
    await expect(page.getByText("Natalia Quintero tiene «Almuerzo»")).toBeVisible();
    await expectSound(page);
    await page.getByLabel("Mantener esta hora").check();
    await press(page, "Agendar");
    await expect(page.getByText(/10:00.*GMT-4/)).toBeVisible();

    await page.getByRole("main").getByRole("link", { name: "Reuniones" }).click();
    const [first, second] = [title, "Almuerzo"].map((name) => page.getByRole("link", { name }));
    await expect(second).toBeVisible();
    const [one, other] = [await first.boundingBox(), await second.boundingBox()];
    expect([one.x + one.width <= other.x, one.y < other.y, one.height < other.height]).toEqual([
      true,
      true,
      true,
    ]);
    await expectSound(page);
    await follow(page, "Mes");
    await expect(heading(page, "julio de 2040")).toBeVisible();
    await expectSound(page);

    await page.getByRole("link", { name: "Lucía Gómez Herrera" }).click();
    await follow(page, "Mover o editar");
    await fill(page, "Hora", "15:00");
    await press(page, "Guardar");
    await expect(page.getByText(/4:00.*GMT-4/)).toBeVisible();
    await follow(page, "Cancelar la reunión");
    await submitDialog(page, "Sí, cancelarla");
    await expect(page.getByText("Cancelada", { exact: true })).toBeVisible();
  });

  test(`a customer books, moves and cancels on a phone, in their own time zone, ${way}`, async ({
    signedInAs,
  }) => {
    const page = await signedInAs("customer", {
      javaScriptEnabled,
      timezoneId: "America/Halifax",
      ...phone,
    });
    await open(page, "/app/meetings");
    await follow(page, "Reservar una cita");
    await expect(heading(page, "Reservar una cita")).toBeVisible();
    if (javaScriptEnabled) await press(page, "Usarla");
    else {
      await follow(page, "Cambiar");
      await page.getByLabel("Ciudad más cercana").selectOption("America/Halifax");
      await submitDialog(page);
    }
    await expect(page.getByText("Zona horaria: hora del Atlántico")).toBeVisible();

    const booked = page.getByRole("region", { name: "Asesoría" });
    async function takeSlot(place, button) {
      const day = page
        .getByRole("navigation", { name: "Días con horas libres" })
        .getByRole("link", { name: /\d/ })
        .nth(place);
      await day.click();
      await expect(day).toHaveAttribute("aria-current", "date");
      const slot = page.getByRole("radio").nth(place);
      await slot.check();
      const format = new Intl.DateTimeFormat("es-CO", { timeZone: "America/Halifax", timeStyle: "short" });
      const [hour] = format.format(new Date(await slot.inputValue())).split(/\s/);
      await press(page, button);
      await expect(booked).toContainText(hour);
    }
    await expectSound(page);
    await takeSlot(1, "Reservar");
    await follow(page, "Cambiar la hora");
    await takeSlot(2, "Pasar a esta hora");
    await expectSound(page);
    await follow(booked, "Cancelar la cita");
    await submitDialog(page, "Sí, cancelarla");
    await expect(booked).toBeHidden();

    const form = { intent: "chooseZone", timeZone: "America/Bogota" };
    await page.request.post("/app/meetings", { form, headers: { Origin: new URL(page.url()).origin } });
  });
}

test("an adviser subscribes to their feed, and reads the calendar on a phone", async ({
  signedInAs,
  request,
}) => {
  const page = await signedInAs("south", phone);
  await open(page, "/admin/meetings");
  await expect(page.getByRole("main").getByRole("heading", { level: 3 })).toHaveCount(1);
  await expectSoundNow(page);
  await follow(page, "Mi calendario");
  await expect(heading(page, "Citas desde el portal")).toBeVisible();
  await expectSoundNow(page);
  await follow(page, "Crear el enlace");
  await press(page.getByRole("dialog"), "Crear el enlace");
  const url = await page.getByRole("textbox", { name: "Enlace del calendario" }).inputValue();
  expect(await (await request.get(url)).text()).toContain("SUMMARY:Comité de casos");
  await follow(page, "Listo");
  await follow(page, "Desactivar el enlace");
  await submitDialog(page, "Desactivar el enlace");
  expect((await request.get(url)).status()).toBe(404);
});
