import { expect } from "@playwright/test";
import { test } from "./support/connected";
import { fill, follow, open, phone, press, submitDialog } from "./support/fixtures";
import { expectSoundNow } from "./support/soundness";

const editorOf = (page, name) => page.locator("[data-editor]").getByRole("textbox", { name, exact: true });

test("a template is written, tried and sent, and a system mail is reworded and restored", async ({
  firm,
  asOwner,
  openBrowser,
}) => {
  const page = await asOwner();
  const storageState = await page.context().storageState();
  const plain = await openBrowser({ baseURL: firm.url, storageState, ...phone, javaScriptEnabled: false });
  const data = { firstName: "Ximena", lastName: "Quiroga", email: "ximena@example.com" };
  const { id: contactId } = await (await firm.asOwner.post("/api/v1/admin/contacts", { data })).json();
  const preview = page.getByRole("region", { name: "Vista previa" });

  await test.step("it is written in the editor, and tried with a real contact", async () => {
    await open(page, "/admin/email-templates");
    await expectSoundNow(page);
    await follow(page, "Nueva plantilla");
    await fill(page, "Nombre", "Cita");
    await fill(page, "Asunto · Español", "Su cita, {{cliente}}");
    await editorOf(page, "Mensaje · Español").fill("La esperamos el {{meeting.when}}, {{customer.name}}.");
    await press(page, "Guardar y previsualizar");
    await expect(page.getByText("No existe la variable “cliente”")).toBeVisible();
    await fill(page, "Asunto · Español", "Su cita, {{customer.firstName}}");
    await press(page, "Guardar y previsualizar");

    await preview.getByRole("searchbox").fill("quiroga");
    await preview.getByRole("link", { name: "Ximena Quiroga" }).click();
    await expect(preview).toContainText("La ficha de este contacto no tiene: Fecha y hora de la reunión");
    await expectSoundNow(page);
    await press(page, "Enviarme una prueba");
    const { text } = await firm.mailTo("duena@example.com", "[Prueba] Su cita, Ximena");
    expect(text).toContain("La esperamos el [Fecha y hora de la reunión], Ximena Quiroga.");
  });

  await test.step("it is sent from the contact's page with no script, and is on the timeline", async () => {
    await plain.goto(`/admin/customers/${contactId}`);
    await follow(plain, "Enviar correo");
    await plain.getByLabel("Partir de una plantilla").selectOption("Cita");
    await press(plain, "Usar");
    await press(plain, "Enviar");
    await expect(plain.getByRole("alert")).toContainText("No hay dato para: Fecha y hora de la reunión");
    await fill(plain, "Mensaje", "La esperamos el lunes.");
    await press(plain, "Enviar");
    expect(await firm.mailTo(data.email, "Su cita, Ximena")).toMatchObject({
      replyTo: [{ address: "duena@example.com" }],
      html: expect.stringContaining("<p>La esperamos el lunes.</p>"),
    });

    await open(page, `/admin/customers/${contactId}`);
    await page.locator("a[href*='/mail/']").click();
    await expect(page.getByText("La esperamos el lunes.")).toBeVisible();
    await expectSoundNow(page);
  });

  await test.step("the invitation goes in the firm's words, until it is restored", async () => {
    await open(page, "/admin/email-templates");
    await follow(page, "Invitación a una cuenta");
    await editorOf(page, "Mensaje · Español").fill("Le damos la bienvenida, {{reader.firstName}}.");
    await press(page, "Guardar y previsualizar");
    await expect(preview).toContainText("Le damos la bienvenida");
    const form = { intent: "invite", email: "olga@example.com", kind: "staff", firstName: "Olga" };
    await firm.asOwner.post("/admin/users", { form });
    const { text } = await firm.mailTo(form.email, "Su invitación");
    expect(text).toMatch(/^Le damos la bienvenida, Olga\..*set-password\?token=/s);

    await follow(page, "Restaurar el texto estándar");
    await submitDialog(page, "Restaurar el texto estándar");
    await expect(editorOf(page, "Mensaje · Español")).toContainText("le creó una cuenta");
  });

  await open(page, "/admin/email-templates");
  await follow(page, "Quitar: Cita");
  await submitDialog(page, "Quitar");
  await expect(page.getByText("Se eliminó la plantilla.")).toBeVisible();
  await expect(page.getByRole("link", { name: "Cita", exact: true })).toBeHidden();
});
