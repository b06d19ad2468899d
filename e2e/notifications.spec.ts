import { createECDH } from "node:crypto";
import { expect } from "@playwright/test";
import { follow, hydrated, open, phone, press, test, testInWholeBrowser } from "./support/fixtures";
import { expectSoundNow } from "./support/soundness";

const badge = (page, name) => page.getByLabel(name, { exact: true });
const itemOf = (scope, text) => scope.getByRole("listitem").filter({ hasText: text });
const post = (page, demo, path, data) => page.request.post(path, { data, headers: { Origin: demo.url } });

/** The lead is welcomed on their first visit, and any test may be it. */
const passWelcome = (lead) =>
  lead.addLocatorHandler(lead.getByRole("dialog"), (welcome) => press(welcome, "Continuar"));

/** The demo's lead, who starts and ends with empty panels, and the adviser who writes to them. */
const withLead = test.extend({
  async talk({ demo, signedInAs }, use) {
    const [lead, adviser] = [await signedInAs("lead", phone), await signedInAs("south")];
    const get = async (path) => (await adviser.request.get(`/api/v1${path}`)).json();
    const [contact] = (await get("/admin/contacts?q=lead@demo.test")).content;
    const [chat] = await get(`/chats?contactId=${contact.id}`);
    const send = (from, value) => post(from, demo, `/api/v1/chats/${chat.id}/messages`, { value });

    async function clear() {
      await post(lead, demo, `/api/v1/chats/${chat.id}/read`, {});
      for (const path of ["/api/common/messages", "/api/common/notifications"]) {
        for (const { id } of await (await lead.request.get(path)).json())
          await lead.request.delete(`${path}?id=${id}`, { headers: { Origin: demo.url } });
      }
    }
    await clear();
    await passWelcome(lead);
    await use({ lead, adviser, send });
    await clear();
  },
});

withLead("panels follow what arrives and what is read, in every tab", async ({ demo, talk }) => {
  const { lead, adviser, send } = talk;
  const otherTab = await lead.context().newPage();
  await open(otherTab, "/app/notifications?tab=messages");
  await open(lead, "/app");
  const panel = lead.getByRole("region", { name: "Mensajes" });

  async function expectBadges(name) {
    for (const tab of [lead, otherTab]) await expect(badge(tab, name)).toBeVisible();
  }

  await press(lead, "Mensajes: nada sin leer");
  await expect(panel).toContainText("No hay mensajes");
  await send(adviser, "Primero <b>esto</b>");
  await send(adviser, "Después aquello");
  await expectBadges("Mensajes: 2 sin leer");
  await expect(itemOf(otherTab, "Primero <b>esto</b>")).toBeVisible();
  await expect(panel.getByRole("listitem")).toHaveCount(2);
  await expectSoundNow(lead);

  await press(panel, "Marcar todo como leído");
  await expectBadges("Mensajes: nada sin leer");
  await press(itemOf(panel, "Primero"), "Marcar como no leído");
  await expectBadges("Mensajes: 1 sin leer");
  await press(itemOf(panel, "Después"), "Eliminar");
  await expect(itemOf(otherTab, "Después")).toBeHidden();

  await itemOf(panel, "Primero").getByRole("link").click();
  await expect(lead.getByRole("log")).toContainText("Primero <b>esto</b>");
  await expect(panel).toBeHidden();
  await expectBadges("Mensajes: nada sin leer");

  const notification = { title: "Appointment", translations: { es: "Su cita" }, link: "/app/notifications" };
  await post(lead, demo, "/api/common/notifications", { notification });
  await expectBadges("Notificaciones: 1 sin leer");
  await follow(lead, "Su cita");
  await expect(lead.getByRole("heading", { level: 1 })).toHaveText("Notificaciones");
  await expectBadges("Notificaciones: nada sin leer");
});

withLead("a desktop notification needs permission, a hidden tab and another's message", async ({ talk }) => {
  const { lead, adviser, send } = talk;
  // A headless browser has no desktop and hides no tab, so both are stood in for.
  await lead.addInitScript(() => {
    Object.assign(window, { shown: [], heard: 0, isHidden: false });
    Object.defineProperty(document, "hidden", { get: () => window.isHidden });
    window.Notification = class {
      static get permission() {
        window.heard++;
        return window.permission;
      }
      constructor(title, { body }) {
        window.shown.push(Object.assign(this, { title, body, isClosed: false }));
      }
      close() {
        this.isClosed = true;
      }
    };
  });
  const set = (values) => lead.evaluate((each) => void Object.assign(window, each), values);
  const shown = () =>
    lead.evaluate(() => window.shown.map(({ title, body, isClosed }) => ({ title, body, isClosed })));
  await open(lead, "/app");

  await set({ permission: "granted" });
  await send(adviser, "A la vista");
  await expect(badge(lead, "Mensajes: 1 sin leer")).toBeVisible();

  await set({ permission: "denied", isHidden: true });
  await send(adviser, "Sin permiso");
  await lead.waitForFunction(() => window.heard > 0);

  await set({ permission: "granted" });
  await send(lead, "Mío");
  await send(adviser, "Para usted");
  await expect.poll(shown).toEqual([{ title: "Nuevo mensaje", body: "Para usted", isClosed: true }]);

  await set({ isHidden: false });
  await lead.evaluate(() => window.shown[0].onclick());
  await expect(lead.getByRole("log")).toContainText("Para usted");
});

test("the list and the choices work with JavaScript off", async ({ demo, signedInAs }) => {
  const page = await signedInAs("south", { javaScriptEnabled: false });
  for (const title of ["Llamar al banco", "Renovar la póliza"])
    await post(page, demo, "/api/common/notifications", {
      notification: { title, link: "/admin/customers" },
    });
  await page.goto("/example");
  await page.getByRole("link", { name: /^Notificaciones: \d+ sin leer/ }).click();

  await press(page, "Marcar todo como leído");
  await expect(badge(page, "Notificaciones: nada sin leer")).toBeVisible();
  await press(itemOf(page, "Llamar al banco"), "Marcar como no leído");
  await expect(badge(page, "Notificaciones: 1 sin leer")).toBeVisible();
  await follow(page, "Llamar al banco");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Clientes");
  await follow(page, "Notificaciones: nada sin leer");
  for (const title of ["Llamar al banco", "Renovar la póliza"]) {
    await press(itemOf(page, title), "Eliminar");
    await expect(itemOf(page, title)).toBeHidden();
  }

  await follow(page.getByRole("navigation", { name: "Secciones" }), "Ajustes");
  await expect(page.getByText("Requiere JavaScript")).toBeVisible();
  for (const isOn of [false, true]) {
    await page.getByLabel("Documentos: Dispositivo").setChecked(isOn);
    await press(page, "Guardar");
    await expect(page.getByText("Cambios guardados.")).toBeVisible();
    await page.goto("/admin/notifications/choices");
    await expect(page.getByLabel("Documentos: Dispositivo")).toBeChecked({ checked: isOn });
  }
});

testInWholeBrowser("a device says truthfully whether its alerts are on", async ({ signedInAs }) => {
  const page = await signedInAs("lead", { ...phone, permissions: ["notifications"] });
  await passWelcome(page);
  // The browser's own push manager would call its maker's service. Nothing is sent to this address either.
  const keys = { p256dh: createECDH("prime256v1").generateKeys("base64url"), auth: "A".repeat(22) };
  await page.addInitScript((keys) => {
    const subscription = {
      endpoint: "https://push.invalid/device",
      toJSON: () => ({ keys }),
      unsubscribe: async () => sessionStorage.removeItem("subscribed"),
    };
    PushManager.prototype.getSubscription = async () => (sessionStorage.subscribed ? subscription : null);
    PushManager.prototype.subscribe = async () => {
      if (window.isUnreachable) throw new DOMException("push service error", "AbortError");
      sessionStorage.subscribed = true;
      return subscription;
    };
  }, keys);
  const expectState = (name) => expect(page.getByText(name, { exact: true })).toBeVisible();

  await open(page, "/app/notifications/choices");
  await expectState("Solo de escritorio");
  await page.evaluate(() => (window.isUnreachable = true));
  await press(page, "Activar push");
  await expect(page.getByRole("alert")).toContainText("no pudo comunicarse");
  await expectSoundNow(page);

  await page.evaluate(() => (window.isUnreachable = false));
  await press(page, "Activar push");
  await expectState("Activados");
  await page.reload();
  await press(page, "Desactivar push");
  await expectState("Solo de escritorio");

  await page.addInitScript(() => Object.defineProperty(Notification, "permission", { value: "denied" }));
  await page.reload();
  await expectState("Bloqueados");
  await page.addInitScript(() => delete window.Notification);
  await page.reload();
  await expectState("No disponibles");
});

testInWholeBrowser(
  "the installed portal shows pushes and an offline page, and keeps nothing private",
  async ({ demo, signedInAs }) => {
    const page = await signedInAs("customer", { ...phone, permissions: ["notifications"] });
    const context = page.context();
    const started = context.waitForEvent("serviceworker");
    await open(page, "/app");
    const worker = await started;
    await expect.poll(() => worker.evaluate(() => self.registration.active?.state)).toBe("activated");
    await open(page, "/app/proceedings");

    await test.step("a push is shown, and a tap asks for its page", async () => {
      const content = { title: "Natalia", body: "Hola, Lucía", path: "/app/chat" };
      const devtools = await context.newCDPSession(page);
      const registered = new Promise((resolve) =>
        devtools.on(
          "ServiceWorker.workerRegistrationUpdated",
          ({ registrations: [first] }) => first && resolve(first),
        ),
      );
      await devtools.send("ServiceWorker.enable");
      const { registrationId } = await registered;
      // Chromium shows, closes and lists notifications out of step, and can lose one. A repeat replaces its own tag.
      const push = (tag) =>
        expect(async () => {
          const data = JSON.stringify({ ...content, tag });
          await devtools.send("ServiceWorker.deliverPushMessage", { origin: demo.url, registrationId, data });
          await expect.poll(() => listShown(worker), { timeout: 8000 }).toEqual(["Natalia: Hola, Lucía"]);
        }).toPass({ timeout: 30_000 });
      await push("first");

      // Only a real tap may open a window.
      const opened = await worker.evaluate(async () => {
        const [notification] = await self.registration.getNotifications();
        const tap = Object.assign(new self.NotificationEvent("notificationclick", { notification }), {
          waitUntil() {},
        });
        return new Promise((resolve) => {
          self.clients.openWindow = resolve;
          self.dispatchEvent(tap);
        });
      });
      expect(opened).toBe("/app/chat");
      await expect.poll(() => listShown(worker)).toEqual([]);
      await push("second");
    });

    await test.step("signing out leaves only the offline page", async () => {
      await page.goto("/sign-out");
      await press(page.getByRole("main"), "Cerrar sesión");
      await expect(page.getByLabel("Contraseña", { exact: true })).toBeVisible();
      await expect.poll(() => listShown(worker)).toEqual([]);

      const stored = await page.evaluate(async () => {
        const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
        const responses = (await Promise.all(opened.map((cache) => cache.matchAll()))).flat();
        return Promise.all(
          responses.map(async (response) => ({ url: response.url, text: await response.text() })),
        );
      });
      expect(stored).toEqual([
        { url: `${demo.url}/offline`, text: expect.not.stringMatching(/Lucía|demo\.test/) },
      ]);
      const fromHttpCache = (path) =>
        fetch(path, { cache: "only-if-cached", mode: "same-origin" }).then(
          () => true,
          () => false,
        );
      for (const path of ["/app", "/app/proceedings"])
        expect(await page.evaluate(fromHttpCache, path)).toBe(false);
    });

    await test.step("with no connection a page says so, and can be tried again", async () => {
      await context.setOffline(true);
      await page.goto("/app/proceedings");
      await expect(page.getByRole("heading")).toHaveText("Sin conexión");
      await context.setOffline(false);
      await follow(page, "Intentar de nuevo");
      await hydrated(page);
      await expect(page).toHaveURL(/sign-in\?redirectURL=%2Fapp%2Fproceedings/);
    });
  },
);

function listShown(worker) {
  return worker.evaluate(async () =>
    (await self.registration.getNotifications()).map(({ title, body }) => `${title}: ${body}`),
  );
}
