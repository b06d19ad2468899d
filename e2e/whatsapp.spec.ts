import { expect } from "@playwright/test";
import { startGraph } from "../test/support/graph";
import { makePdf, makePhoto } from "../test/support/specimens";
import { composer, log } from "./support/chat";
import {
  test as base,
  fill,
  findDemoCase,
  follow,
  open,
  phone,
  press,
  submitDialog,
} from "./support/fixtures";
import { withInstallation } from "./support/installation";
import { expectSoundNow } from "./support/soundness";

const test = base.extend({
  graph: [
    async ({}, use) => {
      const graph = await startGraph();
      await use(graph);
      graph.stop();
    },
    { scope: "worker" },
  ],
  // The simulator plays only some of what Meta sends, so this demo is connected to the stand-in instead.
  demo: [
    ({ graph: { settings } }, use) =>
      withInstallation(["start", "--demo"], /lead@demo\.test/, use, {
        WHATSAPP_APP_SECRET: settings.appSecret,
        WHATSAPP_VERIFY_TOKEN: settings.verifyToken,
        WHATSAPP_ACCESS_TOKEN: settings.accessToken,
        WHATSAPP_PHONE_NUMBER_ID: settings.phoneNumberId,
        WHATSAPP_BUSINESS_ACCOUNT_ID: settings.businessAccountId,
        WHATSAPP_API_URL: settings.apiUrl,
      }),
    { scope: "worker", timeout: 240_000 },
  ],

  /** Someone who has just written in, and the administrator's browser on their chat. */
  async aConversation({ demo, graph, signedInAs }, use) {
    async function deliver(value, field) {
      const { text: body, headers } = graph.sign(value, field);
      const { status } = await fetch(`${demo.url}/api/webhooks/whatsapp`, { method: "POST", body, headers });
      expect(status).toBe(200);
    }
    await use(async (number, name) => {
      async function write(content, more) {
        const message = graph.from(number, content, more);
        await deliver({ contacts: [{ wa_id: number, profile: { name } }], messages: [message] });
        return message.id;
      }
      const page = await signedInAs("admin");
      // Or what the phone is sent would depend on the hour of the test.
      await open(page, "/admin/settings/whatsapp");
      const away = page.getByLabel("Responder cuando la firma está cerrada");
      await away.uncheck();
      await press(page.locator("form").filter({ has: away }), "Guardar");
      await expect(page.getByRole("status").getByText(/guard/i)).toBeVisible();

      const firstId = await write("Buenas tardes");
      const findChats = async () =>
        (await page.request.get("/api/v1/chats", { params: { type: "whatsapp", q: name } })).json();
      await expect.poll(findChats).toHaveLength(1);
      await open(page, `/admin/chat/${(await findChats())[0].id}`);
      const received = () => JSON.stringify(graph.sent.filter(({ to }) => to === `+${number}`));
      return { page, write, deliver, firstId, received };
    });
  },
});

test("each kind of message is shown, a failure is retried, and an opt-out is recorded", async ({
  graph,
  aConversation,
}) => {
  const number = "573005559201";
  const { page, write, deliver, firstId, received } = await aConversation(number, "Amparo Ledesma");
  const video = Buffer.from("\0\0\0\x18ftypmp42\0\0\0\0mp42isom");
  await write({ video: { id: graph.hold(video) } });
  await write({ sticker: { id: graph.hold(await makePhoto()) } });
  await write({ document: { id: graph.hold(await makePdf()), filename: "diploma.pdf" } });
  await write({ location: { latitude: 4.6, longitude: -74.1, name: "Mi casa" } });
  await write({ contacts: [{ name: { formatted_name: "Tía Ana" }, phones: [{ phone: "300 555 0102" }] }] });
  await write({ reaction: { message_id: firstId, emoji: "🙏" } });
  await write("Como le decía", { context: { id: firstId } });
  const echo = { ...graph.from("576015550100", "Ya la atiendo"), to: number };
  await deliver({ message_echoes: [echo] }, "smb_message_echoes");

  for (const text of ["diploma.pdf", "Mi casa", "Tía Ana", "🙏", "Desde la app WhatsApp Business"])
    await expect(log(page)).toContainText(text);
  await expect(log(page).locator("video")).toBeVisible();
  await expect(log(page).locator("img")).toHaveCount(1);
  await expect(log(page).getByText("Buenas tardes")).toHaveCount(2);

  graph.plan.push({ code: 131026 });
  await composer(page).fill("Recibido, gracias");
  await press(page, "Enviar");
  await expect(log(page)).toContainText("El número no tiene WhatsApp");
  await expectSoundNow(page);
  await press(page, "Reintentar");
  await expect.poll(received).toContain("Recibido, gracias");

  await write("BAJA");
  await expect(page.getByText("Pidió no recibir publicidad")).toBeVisible();
});

test("someone with no email signs in by phone", async ({ demo, aConversation, openBrowser }) => {
  const { received } = await aConversation("573005559202", "Ovidio Cuesta");
  const lead = await openBrowser({ baseURL: demo.url, ...phone });
  await open(lead, "/login");
  await fill(lead, "Correo o celular", "300 555 9202");
  await press(lead, "Enviarme el enlace");
  await expect.poll(received).toContain("/token?token=");
  await open(lead, /\/token\?token=[\w-]+/.exec(received())[0]);
  await lead.getByRole("main").getByRole("button").first().click();
  await expect(lead).toHaveURL(/\/app$/);
});

test("a customer who prefers WhatsApp is asked for a document there", async ({
  aConversation,
  signedInAs,
}) => {
  const adviser = await signedInAs("north");
  const { contactId, proceedingId } = await findDemoCase(adviser);
  const contact = await (await adviser.request.get(`/api/v1/admin/contacts/${contactId}`)).json();
  const { page, received } = await aConversation(contact.phone.slice(1), contact.name);
  await press(page, "Prefiere WhatsApp");
  await expect(page.getByText("Recibe aquí las solicitudes")).toBeVisible();

  await open(adviser, `/admin/proceedings/${proceedingId}/steps`);
  await adviser
    .getByRole("main")
    .getByRole("region")
    .getByRole("button", { name: /^Acciones de/ })
    .first()
    .click();
  await follow(adviser, "Solicitar un documento");
  await adviser.getByLabel("Tipo de documento").selectOption("Certificado laboral");
  await submitDialog(adviser, "Solicitar");
  // Notices are gathered for 20 seconds.
  await expect.poll(received, { timeout: 60_000 }).toMatch(/necesitamos: [^"]*Certificado laboral/);
});

test("a family's chat is given an owner, labelled, snoozed, reopened and found by a word", async ({
  demo,
  aConversation,
  signedInAs,
}) => {
  const colleague = await signedInAs("admin");
  for (const firstName of ["Efraín", "Fanny"]) {
    const data = { firstName, lastName: "Urrutia", phone: "300 555 9203" };
    await colleague.request.post("/api/v1/admin/contacts", { data, headers: { Origin: demo.url } });
  }
  const { page, write } = await aConversation("573005559203", "Urrutia");
  await expect(page.getByText("Varios contactos tienen este número")).toBeVisible();
  await page.getByRole("button", { name: "Fanny Urrutia", exact: true }).first().click();
  await expect(page.getByText("Varios contactos tienen este número")).toBeHidden();

  await follow(page, "Etiquetas");
  await fill(page, "Etiquetas nuevas", "familia");
  await submitDialog(page);
  await press(page, "Acciones de este chat");
  await follow(page, "Posponer");
  await submitDialog(page, "Próxima semana");
  await expect(page.getByText("Pospuesto hasta").first()).toBeVisible();
  await write("Ya tengo la apostilla húngara");
  await expect(page.getByText("Pospuesto hasta")).toHaveCount(0);

  await open(page, "/admin/chat?label=familia");
  await expect(page.getByRole("link", { name: "Fanny Urrutia", exact: true })).toBeVisible();
  await open(page, "/admin/chat");
  await page.getByLabel("Buscar en los chats").fill("hungara");
  await page.keyboard.press("Enter");
  await expect(page.getByText("En los mensajes")).toBeVisible();
  await expect(page.getByRole("main")).toContainText("apostilla húngara");
});
