import { expect } from "@playwright/test";
import { makePhoto } from "../test/support/specimens";
import { composer, log } from "./support/chat";
import { fill, findDemoCase, follow, open, phone, press, submitDialog, test } from "./support/fixtures";
import { expectSoundNow } from "./support/soundness";

const row = (page, name) =>
  page.getByRole("listitem").filter({ has: page.getByRole("link", { name, exact: true }) });
const aPhoto = async () => ({ name: "foto.jpg", mimeType: "image/jpeg", buffer: await makePhoto() });

/** The demo's simulator, as the phone of a customer. */
async function takePhone(signedInAs, number, name = "") {
  const page = await signedInAs("admin");
  await open(page, `/admin/whatsapp-simulator?${new URLSearchParams({ phone: number, name })}`);
  async function write({ text = "", file = null, isOld = false }) {
    const count = await log(page).getByRole("img").count();
    await fill(page, "Mensaje", text);
    if (file) await page.locator("input[type=file]").setInputFiles(file);
    await page.getByLabel("hace 26 horas").setChecked(isOld);
    await press(page, "Enviar");
    await expect(log(page).getByRole("img")).toHaveCount(count + 1);
  }
  return { page, write };
}

const postForm = (page, demo, path, form) =>
  page.request.post(path, { form, headers: { Origin: demo.url }, maxRedirects: 0 });

test("a lead writes at night, gets one reply with a link, and waits for the next adviser", async ({
  demo,
  signedInAs,
  openBrowser,
}) => {
  const admin = await signedInAs("admin");
  const setHours = (week) =>
    postForm(admin, demo, "/admin/settings/hours", {
      intent: "saveHours",
      ...Object.fromEntries(week.map(([day, hours]) => [`weekday${day}`, hours])),
    });
  const inThreeDays = ((new Date().getUTCDay() + 2) % 7) + 1;
  expect((await setHours([[inThreeDays, "08:00-12:00"]])).status()).toBe(303);
  const adviser = await signedInAs("south");
  await open(adviser, "/admin/chat?assignedTo=me");

  const hers = await takePhone(signedInAs, "300 555 9101", "Noelia Prada");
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
  await setHours([1, 2, 3, 4, 5].map((day) => [day, "08:00-18:00"]));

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
  await open(lead, await log(hers.page).getByRole("link").getAttribute("href"));
  await lead.getByRole("main").getByRole("button").first().click();
  await expect(lead).toHaveURL(/\/app$/);
});

test("with the window closed a template goes first, and then a child's passport is filed from the chat", async ({
  signedInAs,
}) => {
  const adviser = await signedInAs("north");
  const { contactId } = await findDemoCase(adviser);
  const get = async (path) => (await adviser.request.get(`/api/v1/${path}`)).json();
  const hers = await takePhone(signedInAs, (await get(`admin/contacts/${contactId}`)).phone);
  await hers.write({ text: "Es urgente", isOld: true });
  await expect.poll(() => get(`chats?type=whatsapp&contactId=${contactId}`)).toHaveLength(1);

  await open(adviser, `/admin/customers/${contactId}?tab=chats`);
  await adviser.getByRole("button", { name: /^Escribir por WhatsApp/ }).click();
  await expect(adviser.getByText("Solo se puede enviar una plantilla")).toBeVisible();
  await composer(adviser).fill("Ojo, @Santiago M");
  await expect(adviser.getByRole("listbox", { name: "Sugerencias" }).getByRole("option")).toHaveCount(1);
  await composer(adviser).press("Tab");
  await follow(adviser, "Plantilla");
  await adviser.getByText("Retomar conversacion").click();
  await expect(adviser.getByRole("group", { name: "Vista previa" })).toContainText(
    "Hola, Lucía. Le escribe Natalia",
  );
  await expectSoundNow(adviser);
  await submitDialog(adviser, "Enviar");

  await press(hers.page, "Sí, hablemos");
  await expect(adviser.getByText(/Tiene 2\d h/).last()).toBeVisible();
  await press(adviser, "Enviar");
  await expect(log(adviser).getByRole("button", { name: /^Compartir con/ })).toBeVisible();
  await composer(adviser).fill("Envíeme el pasaporte del niño");
  await press(adviser, "Enviar");
  await expect(log(hers.page)).toContainText("Envíeme el pasaporte");
  await expect(log(hers.page)).not.toContainText("Ojo");
  const outsider = await signedInAs("south");
  await open(outsider, hers.page.url());
  await expect(outsider.getByText("un expediente que usted no ve")).toBeVisible();
  await expect(log(outsider)).not.toContainText("Envíeme el pasaporte");

  await hers.write({ file: await aPhoto() });
  await follow(adviser, "Guardar en los documentos");
  await adviser
    .getByRole("dialog")
    .getByRole("group")
    .last()
    .getByRole("button", { name: /^Pasaporte/ })
    .click();
  await expect(log(adviser).getByRole("link", { name: /^Guardado como Pasaporte/ })).toBeVisible();
  await press(adviser, "Resolver");
  await expect(adviser.getByRole("button", { name: "Reabrir" })).toBeVisible();
});

test("a file begun as a note stays one when the window opens, and a reply that it closes on says so", async ({
  signedInAs,
}) => {
  const his = await takePhone(signedInAs, "300 555 9077", "Evaristo");
  await his.write({ text: "Buenas", isOld: true });
  const page = await signedInAs("admin");
  const findChats = async () => (await page.request.get("/api/v1/chats?q=Evaristo")).json();
  await expect.poll(findChats).toHaveLength(1);
  const [{ id }] = await findChats();

  await page.clock.install();
  await open(page, `/admin/chat/${id}`);
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "interno.txt", mimeType: "text/plain", buffer: Buffer.from("privado") });
  await expect(page.getByText("interno.txt")).toBeVisible();
  await his.write({ text: "¿Hay alguien?" });
  await expect(page.getByText("para responder libremente")).toBeVisible();
  await press(page, "Enviar");
  const listMessages = async () => (await page.request.get(`/api/v1/chats/${id}/messages`)).json();
  await expect
    .poll(async () => (await listMessages()).find(({ attachment }) => attachment))
    .toMatchObject({ internal: true });

  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "todo.zip", mimeType: "application/zip", buffer: Buffer.from("PK\x03\x04") });
  await press(page, "Enviar");
  await expect(page.getByText("WhatsApp no admite un archivo como “todo.zip”")).toBeVisible();
  await expect(page.getByRole("button", { name: "Reintentar" })).toBeHidden();

  // Or a live refresh would set the page's clock by the server's again.
  await page.context().setOffline(true);
  await composer(page).fill("Aquí estamos");
  // One that had already arrived may still do so, once.
  await expect(async () => {
    await page.clock.fastForward(25 * 3_600_000);
    await expect(page.getByText("La ventana se cerró mientras escribía")).toBeVisible({ timeout: 1000 });
  }).toPass({ timeout: 30_000 });
});

test("a draft with a quote and a file waits in its own chat, and scrolling up loads the rest", async ({
  demo,
  signedInAs,
}) => {
  const page = await signedInAs("south");
  const post = async (path, data) =>
    (await page.request.post(`/api/v1/${path}`, { data, headers: { Origin: demo.url } })).json();
  const [first, second] = await (await page.request.get("/api/v1/chats?type=portal&state=open")).json();
  for (let number = 1; number <= 55; number++)
    await post(`chats/${first.id}/messages`, { value: `Aviso ${number}.`, internal: true });
  await post(`chats/${first.id}/messages`, { value: "¿Lo recibió?" });
  const go = async ({ id }) => {
    await page.locator(`a[href="/admin/chat/${id}"]`).click();
    await expect(page.locator(`input[name=chatId][value="${id}"]`).last()).toBeAttached();
  };

  await open(page, `/admin/chat/${first.id}`);
  await expect(log(page).getByText("Aviso 1.")).toBeHidden();
  await log(page).getByText("Mensajes anteriores").scrollIntoViewIfNeeded();
  await expect(log(page).getByText("Aviso 1.")).toBeAttached();

  await page.getByRole("link", { name: "Responder a este mensaje" }).last().click();
  await composer(page).fill("Solo para usted");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new globalThis.DataTransfer();
    transfer.items.add(new File(["privado"], "privado.txt"));
    return transfer;
  });
  await log(page).dispatchEvent("drop", { dataTransfer });
  await expect(page.getByText("privado.txt")).toBeVisible();
  await go(second);
  await composer(page).fill("Buenas tardes");
  await composer(page).press("Enter");
  const latestOf = async ({ id }) =>
    (await (await page.request.get(`/api/v1/chats/${id}/messages`)).json()).at(-1);
  await expect
    .poll(() => latestOf(second))
    .toMatchObject({ body: "Buenas tardes", attachment: null, quoted: null });

  await go(first);
  await expect(composer(page)).toHaveValue("Solo para usted");
  await composer(page).press("Enter");
  await expect
    .poll(() => latestOf(first))
    .toMatchObject({ attachment: { name: "privado.txt" }, quoted: { body: "¿Lo recibió?" } });
});

test("typing is shown, a colleague's reply is announced, and a pasted picture is sent", async ({
  signedInAs,
}) => {
  const [adviser, owner] = [await signedInAs("north"), await signedInAs("admin")];
  const customer = await signedInAs("customer", phone);
  const { chatId, stepId } = await findDemoCase(adviser);
  for (const page of [adviser, owner]) await open(page, `/admin/chat/${chatId}`);
  await open(customer, `/app/proceedings?step=${stepId}`);
  // Typing is not kept, so a socket that is still connecting misses it.
  const typeUntilShown = (writer, reader, notice) =>
    expect(async () => {
      await composer(writer).pressSequentially("a");
      await expect(reader.getByText(notice)).toBeVisible({ timeout: 1000 });
    }).toPass({ timeout: 30_000 });

  await typeUntilShown(customer, owner, /^Lucía.* está escribiendo…$/);
  await typeUntilShown(adviser, owner, /^Natalia.* ya está respondiendo…$/);
  await typeUntilShown(adviser, customer, /^Natalia.* está escribiendo…$/);

  await composer(adviser).evaluate(
    (field, bytes) => {
      const clipboardData = new globalThis.DataTransfer();
      clipboardData.items.add(new File([new Uint8Array(bytes)], "captura.jpg", { type: "image/jpeg" }));
      field.dispatchEvent(new globalThis.ClipboardEvent("paste", { clipboardData, bubbles: true }));
    },
    [...(await makePhoto())],
  );
  await press(adviser, "Enviar");
  await expect(log(customer).getByRole("img", { name: "captura.jpg" })).toBeVisible();
});

test("with no script, colleagues start a group, quote and schedule", async ({ signedInAs }) => {
  const page = await signedInAs("north", { javaScriptEnabled: false });
  await page.goto("/admin/chat?type=team");
  await follow(page, "Nuevo chat de equipo");
  await page.getByRole("checkbox").first().check();
  await fill(page, "Nombre del grupo", "Visas de estudio");
  await submitDialog(page, "Abrir el chat");
  await composer(page).fill("¿Quién toma el caso?");
  await press(page, "Enviar");
  await follow(page, "Responder a este mensaje");
  await composer(page).fill("Yo lo tomo");
  await press(page, "Enviar");
  await expect(log(page).getByText("¿Quién toma el caso?")).toHaveCount(2);

  await follow(page, "Enviar más tarde");
  await composer(page).fill("Recordatorio");
  await fill(page, "Hora", "pronto");
  await press(page, "Programar");
  await expect(composer(page)).toHaveValue("Recordatorio");
  await fill(page, "Día", new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10));
  await fill(page, "Hora", "9:00");
  await press(page, "Programar");
  await press(page, "Enviar ya");
  await expect(log(page).getByText("Recordatorio")).toBeVisible();
});
