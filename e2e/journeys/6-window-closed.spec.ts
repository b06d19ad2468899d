import { expect } from "@playwright/test";
import { composer, log, takePhone } from "../support/chat";
import { addContact, openProceeding, region, signIn } from "../support/errands";
import { fill, follow, open, press, submitDialog, test } from "../support/fixtures";
import { expectSoundNow } from "../support/soundness";

test("with the window closed a template goes first, a note stays inside, and the step needs an override", async ({
  demo,
  openBrowser,
}) => {
  const signInAs = async (account) => signIn(await openBrowser({ baseURL: demo.url }), account);
  const [adviser, admin] = [await signInAs("north"), await signInAs("admin")];
  const contactPage = await addContact(adviser, { Nombres: "Herminia", "Teléfono 1": "300 555 9601" });
  const stepsPage = await openProceeding(adviser, "Visa de visitante");
  const hers = await takePhone(admin, "300 555 9601");
  await hers.write({ text: "Es urgente", isOld: true });

  await test.step("she last wrote 26 hours ago, so the composer offers templates", async () => {
    await open(adviser, `${contactPage}?tab=chats`);
    await adviser.getByRole("button", { name: /^Escribir por WhatsApp/ }).click();
    await expect(log(adviser)).toContainText("Es urgente");
    await expect(adviser.getByText("Solo se puede enviar una plantilla")).toBeVisible();
    await composer(adviser).fill("Ojo, @Santiago M");
    await expect(adviser.getByRole("listbox", { name: "Sugerencias" }).getByRole("option")).toHaveCount(1);
    await composer(adviser).press("Tab");
    await follow(adviser, "Plantilla");
    await adviser.getByText("Retomar conversacion").click();
    await expect(adviser.getByRole("group", { name: "Vista previa" })).toContainText(
      "Hola, Herminia. Le escribe Natalia",
    );
    await expectSoundNow(adviser);
    await submitDialog(adviser, "Enviar");
  });

  await test.step("she answers and free text returns, while the note stays internal", async () => {
    await press(hers.page, "Sí, hablemos");
    await expect(adviser.getByText(/Tiene 2\d h/).last()).toBeVisible();
    await press(adviser, "Enviar");
    await expect(log(adviser).getByRole("button", { name: /^Compartir con/ })).toBeVisible();
    await composer(adviser).fill("Envíeme el pasaporte");
    await press(adviser, "Enviar");
    await expect(log(hers.page)).toContainText("Envíeme el pasaporte");
    await expect(log(hers.page)).not.toContainText("Ojo");
    await press(adviser, "Resolver");
    await expect(adviser.getByRole("button", { name: "Reabrir" })).toBeVisible();

    const outsider = await signInAs("south");
    await open(outsider, hers.page.url());
    await expect(outsider.getByText("un expediente que usted no ve")).toBeVisible();
    await expect(log(outsider)).not.toContainText("Envíeme el pasaporte");
  });

  await test.step("the step closes without its documents only for someone entitled, with a reason", async () => {
    for (const page of [adviser, admin]) {
      await open(page, stepsPage);
      await follow(region(page, "Documentos de viaje"), "Completar");
    }
    await expect(adviser.getByRole("dialog")).toContainText("pídaselo a alguien autorizado");
    await fill(admin, "Motivo para cerrarlo de todos modos", "La cita es mañana");
    await submitDialog(admin, "Cerrar de todos modos");
    await expect(region(admin, "Documentos de viaje")).toContainText(
      "Cerrado con documentos pendientes: La cita es mañana",
    );
  });
});
