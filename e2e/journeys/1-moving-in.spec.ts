import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { inviteColleague, nameTheFirm, takeUp } from "../support/errands";
import { fill, firstRunLink, follow, open, phone, press, submitDialog, test } from "../support/fixtures";
import { withInstallation } from "../support/installation";
import { expectSoundNow } from "../support/soundness";

const fixtures = "app/features/imports/fixtures";

async function upload(page, file) {
  await page.locator("input[type=file]").setInputFiles(file);
  await press(page, "Ver la vista previa");
}

async function expectTotals(page, totals) {
  for (const name of totals) await expect(page.getByRole("link", { name, exact: true })).toBeVisible();
}

async function download(page, menu) {
  await press(page, menu);
  const [file] = await Promise.all([page.waitForEvent("download"), follow(page, "Texto (CSV)")]);
  return readFile(await file.path(), "utf8");
}

test("a firm moves in: two advisers in their groups, and the old spreadsheet", async ({ openBrowser }) => {
  await withInstallation(["start"], firstRunLink, async ({ url, ready: setupLink }) => {
    const owner = await openBrowser({ baseURL: url, timezoneId: "Pacific/Pago_Pago" });
    const adviser = await openBrowser({ baseURL: url, javaScriptEnabled: false });
    const oldList = Buffer.concat([
      await readFile(`${fixtures}/excel-colombia.csv`),
      Buffer.from("IVAN;Munoz Pena;;3105550142;\r\nOscar;Lara;;5,73106E+11;\r\n"),
    ]);
    const file = { name: "clientes.csv", mimeType: "text/csv", buffer: oldList };

    await test.step("the owner names the firm, and invites two advisers into separate groups", async () => {
      await nameTheFirm(owner, setupLink);
      let link;
      for (const [name, group] of [
        ["Nora", "Norte"],
        ["Saulo", "Sur"],
      ]) {
        await open(owner, "/admin/security-groups");
        await follow(owner, "Nuevo grupo");
        await fill(owner.getByRole("dialog"), "Nombre", group);
        await submitDialog(owner);
        link = await inviteColleague(owner, name, `${name}@example.com`, ["Asesor", group]);
      }
      await takeUp(adviser, link);
    });

    await test.step("her checklist leads to starter templates and the grid, which load with no script", async () => {
      const storageState = await owner.context().storageState();
      const plain = await openBrowser({ baseURL: url, storageState, javaScriptEnabled: false, ...phone });
      const itemOf = (name) => plain.getByRole("listitem").filter({ hasText: name });
      await plain.goto("/example");
      await expect(itemOf("Invite a su equipo")).toContainText("Listo.");
      await expect(itemOf("Elija sus plantillas")).not.toContainText("Listo.");

      await follow(plain, "Elija sus plantillas");
      await plain.getByRole("checkbox", { name: /^Ciudadanía/ }).uncheck();
      await press(plain, "Cargar las plantillas");
      await expect(itemOf("Cargada")).toHaveCount(5);
      await press(plain, "Cargar las plantillas");
      await expect(plain.getByText("Elija al menos un caso.")).toBeVisible();
      await press(plain, "Cargar la matriz");
      await follow(plain, "Abrir la matriz de calificación");
      await expect(plain.getByRole("link", { name: "Adaptabilidad", exact: true })).toBeVisible();

      await plain.goto("/example");
      for (const name of ["Elija sus plantillas", "Prepare la evaluación"])
        await expect(itemOf(name)).toContainText("Listo.");
      await open(owner, "/admin/starters");
      await expectSoundNow(owner);
    });

    await test.step("a preview shows new, duplicate and failed rows, and writes nothing", async () => {
      await open(owner, "/admin/customers");
      await follow(owner, "Importar");
      await expect(owner.getByRole("heading", { name: "Suba una hoja de cálculo" })).toBeVisible();
      await expectSoundNow(owner);
      await upload(owner, file);
      await expectTotals(owner, ["Nuevas 3", "Duplicadas 1", "Con errores 1"]);
      await expect(owner.getByLabel("Celular", { exact: true })).toHaveValue("phones");
      await expect(owner.getByText("Es la misma persona de la fila 4.")).toBeVisible();
      await expectSoundNow(owner);
      expect(await download(owner, "Filas con errores")).toMatch(/9;.*redondeó.*;Oscar;Lara/);
      const list = await owner.context().newPage();
      await list.goto("/admin/customers");
      await expect(list.getByRole("main").getByRole("row")).toHaveCount(0);
      await list.close();

      await owner.getByLabel("Si el contacto ya existe").selectOption("Dejarlo como está");
      await expect(owner.getByRole("button", { name: "Actualice primero la vista previa" })).toBeDisabled();
      await press(owner, "Actualizar la vista previa");
    });

    await test.step("the import messages nobody, and munoz finds Muñoz", async () => {
      await press(owner, "Importar 3 filas");
      await follow(owner, "Ver los contactos");
      await fill(owner, "Nombre, correo, teléfono o cédula", "munoz");
      await expect(owner.getByRole("link", { name: "Ángela Ríos" })).toBeHidden();
      await expect(owner.getByRole("link", { name: "Iván Muñoz Peña" })).toBeVisible();
      const exported = await download(owner, "Exportar");
      expect(exported).toMatch(/Iván;Muñoz Peña;.*"'\+573105550142".*;1990-04-03;/);
      expect(exported).not.toContain("Ángela");
      await follow(owner, "Iván Muñoz Peña");
      await expect(owner.getByText("03/04/1990")).toBeVisible();

      await owner.goto("/admin/settings/mail");
      await expect(owner.getByRole("main")).toContainText("saulo@example.com");
      await expect(owner.getByRole("main")).not.toContainText("example.test");
      await adviser.goto("/admin/customers");
      expect(await download(adviser, "Exportar")).not.toContain("Muñoz");
    });

    await test.step("a second upload adds nothing", async () => {
      await open(owner, "/admin/customers/imports");
      await upload(owner, file);
      await expectTotals(owner, ["Nuevas 0", "Con cambios 0", "Duplicadas 4"]);
      await expect(owner.getByText("Este archivo no tiene nada que agregar.")).toBeVisible();
    });
  });
});
