import { expect } from "@playwright/test";
import { makePhoto } from "../test/support/specimens";
import { composer, log, takePhone } from "./support/chat";
import { fill, findDemoCase, follow, open, phone, press, submitDialog, test } from "./support/fixtures";

test("a file begun as a note stays one when the window opens, and a reply that it closes on says so", async ({
  signedInAs,
}) => {
  const his = await takePhone(await signedInAs("admin"), "300 555 9077", "Evaristo");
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
  await expect(log(page)).toContainText("interno.txt");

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

test("Alt with an arrow moves between chats, unless the search bar covers them", async ({ signedInAs }) => {
  const page = await signedInAs("north");
  await open(page, "/admin/chat?type=portal");
  const chats = page.getByRole("main").locator("li a[href^='/admin/chat/']");
  async function expectOpen(place) {
    await expect(chats.nth(place)).toHaveAttribute("aria-current", "true");
    await expect(composer(page)).toBeFocused();
  }
  await chats.first().click();
  await expectOpen(0);

  await page.keyboard.press("Control+k");
  const search = page.getByRole("search", { name: "Buscar en todo" }).getByRole("combobox");
  await search.press("Alt+ArrowDown");
  await expect(search).toBeFocused();
  await search.press("Escape");
  await expect(search).toBeHidden();

  await composer(page).press("Alt+ArrowDown");
  await expectOpen(1);
  await composer(page).press("Alt+ArrowUp");
  await expectOpen(0);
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
  await fill(page, "Día", "pronto");
  await press(page, "Programar");
  await expect(composer(page)).toHaveValue("Recordatorio");
  await fill(page, "Día", new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10));
  await fill(page, "Hora", "09:00");
  await press(page, "Programar");
  await press(page, "Enviar ya");
  await expect(log(page).getByText("Recordatorio")).toBeVisible();
});
