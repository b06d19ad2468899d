import { expect } from "@playwright/test";
import { startSite, timesPage } from "../test/support/pages";
import {
  test as base,
  fill,
  firstRunLink,
  follow,
  open,
  phone,
  press,
  submitDialog,
} from "./support/fixtures";
import { withInstallation } from "./support/installation";
import { expectSoundNow } from "./support/soundness";

const test = base.extend({
  installation: ({}, use) => withInstallation(["start"], firstRunLink, use, { OUTBOUND_ALLOW: "127.0.0.1" }),

  async site({}, use) {
    const site = await startSite();
    await use(site);
    await site.stop();
  },
});

const region = (page, name) => page.getByRole("region", { name, exact: true });

test("a table is chosen by name, changes, breaks, is chosen again and is deleted", async ({
  installation,
  site,
  openBrowser,
}) => {
  const { url: baseURL, ready } = installation;
  const page = await openBrowser({ baseURL });
  const form = { email: "duena@example.com", password: "la contraseña de la dueña", firstName: "Carolina" };
  await page.request.post(ready, { form, headers: { Origin: baseURL, "Accept-Language": "es" } });
  const storageState = await page.context().storageState();
  const plain = await openBrowser({ baseURL, storageState, ...phone, javaScriptEnabled: false });
  const others = Object.fromEntries([..."ABCDEF"].map((letter) => [`Permiso ${letter}`, "8 semanas"]));
  const url = site.publish("/tiempos", timesPage({ Visa: "30 días", ...others }));
  site.publish("/robots.txt", "User-agent: *\nDisallow: /privado");

  await test.step("it is set up with no script", async () => {
    await plain.goto("/admin/scrapy");
    await follow(plain, "Monitorear una página");
    await fill(plain, "Dirección", `${site.url}/privado`);
    await press(plain, "Ver la vista previa");
    await expect(plain.getByText("que los programas no lean esta página")).toBeVisible();
    await fill(plain, "Dirección", url);
    await press(plain, "Ver la vista previa");
    await plain.getByLabel("Tabla bajo «Visas»").check();
    await press(plain, "Actualizar la vista previa");
    await expect(region(plain, "Vista previa")).toContainText("Visa | 30 días");
    await expect(region(plain, "Vista previa")).not.toContainText("Avisos");
    await press(plain, "Empezar a monitorear");
    await expect(region(plain, "Punto de partida")).toContainText("Visa | 30 días");
  });

  await test.step("a change is marked, and its follower is told", async () => {
    await open(page, "/admin/scrapy");
    await expectSoundNow(page);
    await follow(page, "Tiempos de trámite");
    site.publish("/tiempos", timesPage({ Visa: "&lt;b&gt;45 días", ...others }));
    await press(page, "Revisar ahora");
    const difference = region(page, "Qué cambió");
    await expect(difference.locator("del, ins")).toHaveText(["30", "<b>45"]);
    await expect(difference.getByText("Permiso F")).toBeHidden();
    await difference.getByText("4 líneas sin cambios").click();
    await expect(difference.getByText("Permiso F")).toBeVisible();
    await expectSoundNow(page);

    await press(page, "Notificaciones: 1 sin leer");
    await expect(region(page, "Notificaciones")).toContainText("Visa | [30 → <b>45] días");
    await page.keyboard.press("Escape");
  });

  await test.step("it breaks when the table goes, and another part mends it", async () => {
    site.publish("/tiempos", timesPage({ Visa: "45 días" }).replace("Visas", "Plazos"));
    await plain.reload();
    for (let count = 0; count < 3; count++) await press(plain, "Revisar ahora");
    await expect(plain.getByText("No funciona")).toBeVisible();
    await expect(page.getByLabel("Notificaciones: 2 sin leer", { exact: true })).toBeVisible();

    await press(page, "Más acciones");
    await follow(page, "Editar");
    await press(page, "Ver la vista previa");
    await expect(region(page, "Vista previa")).toContainText("La parte elegida no está en la página");
    await expectSoundNow(page);
    await page.getByLabel("Tabla bajo «Plazos»").check();
    await press(page, "Guardar");
    await expect(page.getByText("Activa", { exact: true })).toBeVisible();
    await expect(region(page, "Historial").getByRole("listitem")).toHaveText([
      /Punto de partida/,
      /30 →/,
      /Punto de partida/,
    ]);
  });

  await press(page, "Dejar de seguir");
  await expect(page.getByText("Nadie, así que nadie recibe avisos")).toBeVisible();
  await press(page, "Más acciones");
  await press(page, "Pausar");
  await expect(page.getByText("En pausa")).toBeVisible();
  await press(page, "Más acciones");
  await follow(page, "Eliminar");
  await submitDialog(page, "Eliminar");
  await expect(page.getByText("Aún no se monitorea ninguna página")).toBeVisible();
  await follow(page, "Monitorear una página");
  await expect(page.getByLabel("Dirección")).toBeVisible();
  await expectSoundNow(page);
});
