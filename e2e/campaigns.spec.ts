import { expect } from "@playwright/test";
import { startSmtp } from "../test/support/smtp";
import { test as base, fill, follow, open, phone, press, submitDialog } from "./support/fixtures";
import { withInstallation } from "./support/installation";
import { expectSoundNow } from "./support/soundness";

const test = base.extend({
  smtp: [
    async ({}, use) => {
      const smtp = await startSmtp();
      await use(smtp);
      await smtp.stop();
    },
    { scope: "worker" },
  ],
  demo: [
    ({ smtp }, use) => withInstallation(["start", "--demo"], /lead@demo\.test/, use, { SMTP_URL: smtp.url }),
    { scope: "worker", timeout: 240_000 },
  ],
});

const figure = (page, label) => page.getByRole("link", { name: new RegExp(`^${label} `) });

async function addLeads(page, origin) {
  const headers = { Origin: origin };
  for (const firstName of ["Alba", "Bruno", "Celia", "Dario"]) {
    const data = {
      type: "lead",
      firstName,
      lastName: "Ferial",
      email: `${firstName}@example.org`,
      tags: ["feria"],
    };
    const { id } = await (await page.request.post("/api/v1/admin/contacts", { headers, data })).json();
    const form = { intent: "takeDownConsents", granted: "email", evidence: "Planilla" };
    if (firstName !== "Dario") await page.request.post(`/admin/customers/${id}`, { headers, form });
  }
}

test("a campaign goes from its rules and audience to the mailbox, and comes back as a lead", async ({
  demo,
  smtp,
  signedInAs,
  openBrowser,
}) => {
  const owner = await signedInAs("admin");
  await addLeads(owner, demo.url);

  // The server's clock cannot be moved, so every hour is permitted.
  await open(owner, "/admin/campaigns/rules");
  for (const field of await owner.locator("[name^=weekday]").all()) await field.fill("0:00-24:00");
  await owner.getByLabel("No enviar en días festivos").uncheck();
  await press(owner, "Guardar");
  await expect(owner.getByText("Difieren de la Ley 2300")).toBeVisible();
  await expectSoundNow(owner);

  await follow(owner, "Lista de exclusión");
  await follow(owner, "Cargar una hoja de cálculo");
  const buffer = Buffer.from("Correo;Celular\ncelia@example.org;3009990000");
  await owner
    .locator("input[type=file][name=file]")
    .setInputFiles({ name: "rne.csv", mimeType: "text/csv", buffer });
  await press(owner, "Cargar");
  await expect(owner.getByText("Se agregaron 2.")).toBeVisible();
  await follow(owner, "Listo");
  await expect(owner.getByText("+57 300 9990000")).toBeVisible();
  await expectSoundNow(owner);

  await follow(owner.getByRole("main"), "Campañas");
  await follow(owner, "Nueva campaña");
  await fill(owner, "Nombre", "Feria de octubre");
  await fill(owner, "Costo (COP)", "300.000");
  await submitDialog(owner, "Crear");
  await follow(owner, "Elegir el público");
  await owner.getByLabel("Etiquetas").selectOption("feria");
  await expect(owner.getByText("En el público 4")).toBeVisible();
  await expectSoundNow(owner);
  await press(owner, "Usar este público");
  await expect(figure(owner, "La recibirán")).toContainText("2");
  await expect(owner.getByRole("listitem").filter({ hasText: "En la lista de exclusión" })).toContainText(
    "1",
  );

  await owner.getByLabel("Plantilla").selectOption({ label: "Invitación a la charla" });
  await press(owner, "Usar esta plantilla");
  await follow(owner, "Enviar una prueba");
  await submitDialog(owner, "Enviar");
  await expect
    .poll(() => smtp.mailsTo("admin@demo.test").map(({ subject }) => subject))
    .toContainEqual(expect.stringContaining("[Prueba]"));
  await expectSoundNow(owner);

  await follow(owner, "Lanzar");
  await fill(owner, "Mensajes por minuto", "1");
  await submitDialog(owner, "Lanzar");
  await expect(owner.getByText("1 de 2, hasta 1 por minuto")).toBeVisible();
  await press(owner, "Pausar");
  await follow(owner, "Reanudar");
  await fill(owner, "Mensajes por minuto", "600");
  await submitDialog(owner, "Reanudar");
  await expect(owner.getByText("Terminada")).toBeVisible();
  const mails = smtp.received.filter(({ to }) => to[0].address.endsWith("example.org"));
  expect(mails.map(({ to }) => to[0].address).sort()).toEqual(["alba@example.org", "bruno@example.org"]);

  const [link, unsubscribe] = mails[0].text.match(/http\S+/g);
  const reader = await openBrowser({ javaScriptEnabled: false, ...phone });
  await reader.goto(link);
  await reader.locator("[name=firstName]").fill("Amiga");
  await fill(reader, "Correo electrónico", "amiga@example.net");
  await reader.locator("[name=consent]").check();
  await press(reader, "Enviar");
  await expect(reader.getByRole("heading", { name: "Gracias, Amiga" })).toBeVisible();
  await reader.goto(unsubscribe);
  await press(reader, "Darme de baja");
  await expect(reader.getByRole("heading", { name: "Su baja quedó registrada" })).toBeVisible();

  const provider = await openBrowser(phone);
  const oneClick = mails[1].headers.find(({ key }) => key === "list-unsubscribe").value.slice(1, -1);
  const answer = await provider.request.post(oneClick, {
    multipart: { "List-Unsubscribe": "One-Click" },
    maxRedirects: 0,
  });
  expect(answer.status()).toBe(200);
  await open(provider, oneClick);
  await expect(provider.getByRole("heading", { name: "Su baja quedó registrada" })).toBeVisible();
  await expectSoundNow(provider);

  const report = owner.url();
  await open(owner, report);
  await expect(figure(owner, "Abrieron el enlace")).toContainText("1");
  await figure(owner, "Consultas").click();
  await follow(owner, "Amiga");
  await press(owner, "Crear prospecto");
  await expect(owner).toHaveURL(/customers/);
  await owner.setViewportSize(phone.viewport);
  await open(owner, report);
  await expect(figure(owner, "Prospectos")).toContainText("1");
  await expectSoundNow(owner);

  await follow(owner.getByRole("main"), "Campañas");
  const talk = owner.getByRole("row", { name: /Charla: estudiar en Canadá/ });
  await expect(talk).toBeVisible();
  await expectSoundNow(owner);
  await talk.getByRole("link", { name: /650\.000/ }).click();
  await expect(owner.getByRole("link", { name: "Tatiana Galeano Ruiz" })).toBeVisible();
  await expectSoundNow(owner);
});
