import { expect } from "@playwright/test";
import { fill, follow, open, phone, press, test } from "./support/fixtures";
import { expectSoundNow } from "./support/soundness";

test("a customer's mail is filed and forwarded, and a colleague answers with no script", async ({
  signedInAs,
}) => {
  const subject = "Certificado laboral para mi trámite";
  const page = await signedInAs("admin");
  await open(page, "/apps/mailbox");
  await follow(page, "Abiertas las inscripciones al encuentro anual");
  await expect(page.frameLocator("iframe").getByRole("link", { name: "Ver el programa" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Mostrar imágenes" })).toBeVisible();

  await follow(page, subject);
  await press(page, "Agregar al historial");
  await expect(page.getByRole("link", { name: "Está en el historial" })).toBeVisible();
  await expectSoundNow(page);

  await follow(page, "Reenviar");
  await fill(page, "Para", "nadie@example.org");
  await press(page, "Enviar");
  await expect(page.getByText("no es de un colega")).toBeVisible();
  await fill(page, "Para", "north@demo.test");
  await press(page, "Enviar");
  await expect(page.getByRole("article", { name: `Fwd: ${subject}` })).toBeVisible();

  const plain = await signedInAs("north", { ...phone, javaScriptEnabled: false });
  await plain.goto("/apps/mailbox");
  await follow(plain, `Fwd: ${subject}`);
  await expect(plain.getByRole("link", { name: /Certificado laboral\.pdf/ })).toBeVisible();
  await follow(plain, "Responder");
  await press(plain, "Enviar");
  await expect(plain.getByRole("article")).toBeVisible();

  await page.getByRole("link", { name: /^Recibidos/ }).click();
  const answer = page.getByLabel(`Seleccionar Re: Fwd: ${subject}`);
  await answer.check();
  await expect(page.getByRole("article")).toBeHidden();
  await press(page, "Mover a la papelera");
  await expect(answer).toBeHidden();
});
