import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { unzipSync } from "fflate";
import { makePhoto, makeProtectedPdf } from "../../test/support/specimens";
import { aPhoto, log, takePhone } from "../support/chat";
import { addContact, inviteToPortal, openProceeding, signIn } from "../support/errands";
import {
  fill,
  follow,
  open,
  phone,
  press,
  submitDialog,
  testInWholeBrowser as test,
} from "../support/fixtures";
import { expectSoundNow } from "../support/soundness";

test("a heavy photo shrinks, survives a dropout, is rejected, sent again, approved and packed for filing", async ({
  demo,
  openBrowser,
}) => {
  const staff = await signIn(await openBrowser({ baseURL: demo.url }), "admin");
  const customer = await openBrowser({ baseURL: demo.url, ...phone });
  const contactPage = await addContact(staff, {
    Nombres: "Olga",
    Apellidos: "Peñuela",
    "Teléfono 1": "300 555 9301",
  });
  const link = await inviteToPortal(staff, "olga@example.com");
  const stepsPage = await openProceeding(staff, "Permiso de estudios");
  await open(customer, link);
  await press(customer, "Entrar sin contraseña");
  await press(customer.getByRole("dialog"), "Continuar");
  await expect(customer.getByRole("main")).toContainText("Faltan 3 documentos");
  const passport = customer.getByRole("listitem", { name: /^Pasaporte/ });
  const pick = (item, name, mimeType, buffer) =>
    item.getByLabel("Elegir archivo").setInputFiles({ name, mimeType, buffer });

  const photo = await makePhoto({ width: 4000, height: 3000 });
  expect(photo.length).toBeGreaterThan(7_000_000);
  await pick(passport, "foto.jpg", "image/jpeg", photo);
  await expect(passport).toContainText(/foto\.jpg[0-3](,\d)?\sMB/);
  await customer.context().setOffline(true);
  await press(passport, "Enviar documento");
  await expect(passport.getByRole("status")).toContainText("Se perdió la conexión");
  await customer.context().setOffline(false);
  await expect(passport).toBeHidden();

  const statements = customer.getByRole("listitem", { name: /^Extractos/ });
  await pick(statements, "banco.pdf", "application/pdf", await makeProtectedPdf());
  await press(statements, "Enviar documento");
  await expect(statements).toContainText("«banco.pdf» está protegido con contraseña");

  const filingPage = stepsPage.replace(/steps$/, "filing");
  await open(staff, filingPage);
  await follow(staff, "Pasaporte");
  await expect(staff.getByRole("img", { name: "foto.jpg" })).toHaveJSProperty("naturalHeight", 2400);
  await fill(staff, "Motivo del rechazo", "Tiene un reflejo sobre el número.");
  await press(staff, "Rechazar");
  await expect(passport).toContainText("Tiene un reflejo sobre el número.");

  await pick(passport, "IMG_02.HEIC", "image/heic", readFileSync("test/fixtures/sideways.heic"));
  await press(passport, "Enviar documento");
  await expect(passport).toBeHidden();
  await open(staff, filingPage);
  await follow(staff, "Pasaporte");
  await expect(staff.getByRole("img", { name: "IMG_02.HEIC" })).toHaveJSProperty("naturalHeight", 128);
  await fill(staff, "Vigente hasta (opcional)", "01/02/2090");
  await Promise.all([
    staff.waitForResponse((response) => response.request().method() === "POST"),
    press(staff, "Aprobar"),
  ]);

  await open(staff, `${filingPage}?dialog=filingDay`);
  await fill(staff, "Se radicará el", "02/02/2090");
  await submitDialog(staff);
  await expect(staff.getByRole("main")).toContainText(
    "Vence el 01/02/2090, antes de la fecha de radicación.",
  );
  await expectSoundNow(staff, filingPage);
  const [download] = await Promise.all([
    staff.waitForEvent("download"),
    follow(staff, "Descargar el paquete"),
  ]);
  expect(Object.keys(unzipSync(readFileSync(await download.path())))).toEqual([
    "1 Olga Peñuela/01 Pasaporte.pdf",
    "1 Olga Peñuela/Respuestas.pdf",
    "Contenido.pdf",
  ]);

  await test.step("the spouse's passport arrives by WhatsApp, and is filed from the chat in two clicks", async () => {
    await open(staff, contactPage);
    await press(staff, "Agregar familiar");
    await follow(staff, "Nuevo familiar");
    await fill(staff, "Nombres", "Evelio");
    await staff.getByLabel("Parentesco").selectOption("spouse");
    await submitDialog(staff);
    await open(staff, `${stepsPage}?dialog=addMember`);
    await staff.getByRole("radio", { name: /Evelio/ }).check();
    await submitDialog(staff);
    const his = customer.getByRole("listitem", { name: /^Pasaporte · Evelio/ });
    await expect(his).toBeVisible();

    await (await takePhone(staff, "300 555 9301")).write({ file: await aPhoto() });
    await open(staff, `${contactPage}?tab=chats`);
    await staff.getByRole("button", { name: /^Escribir por WhatsApp/ }).click();
    await follow(staff, "Guardar en los documentos");
    await staff
      .getByRole("group", { name: /Evelio/ })
      .getByRole("button", { name: /^Pasaporte/ })
      .click();
    await expect(log(staff).getByRole("link", { name: /^Guardado como Pasaporte/ })).toBeVisible();
    await expect(his).toBeHidden();
  });
});
