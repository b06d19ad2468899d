import { expect } from "@playwright/test";
import { makePhoto } from "../test/support/specimens";
import { inviteColleague, region, takeUp } from "./support/errands";
import { fill, follow, open, phone, press, submitDialog, test } from "./support/fixtures";
import { expectSoundNow } from "./support/soundness";

const withoutScript = { javaScriptEnabled: false, reducedMotion: "reduce" };

const tick = (scope, name) => scope.getByRole("checkbox", { name }).check();

async function post(page, demo, path, options) {
  const response = await page.request.post(path, { ...options, headers: { Origin: demo.url } });
  expect(response.status(), path).toBe(200);
  return response.json();
}

/** A new contact of this user's, with a proceeding. */
async function openCase(page, demo, firstName) {
  const { id: contactId } = await post(page, demo, "/api/v1/admin/contacts", { data: { firstName } });
  await page.goto(`/admin/customers/${contactId}?dialog=openProceeding`);
  await page.getByLabel("Tipo de trámite").selectOption("Visa de visitante");
  await press(page.getByRole("dialog"), "Abrir");
  await expect(region(page, "Documentos de viaje")).toBeVisible();
  const path = new URL(page.url()).pathname;
  const [step] = await (await page.request.get(`/api/v1${path}`)).json();
  return { contactId, path, step };
}

test("with no script, an administrator makes a role, a group and a colleague, and gives them work", async ({
  demo,
  signedInAs,
  openBrowser,
}) => {
  const page = await signedInAs("admin", withoutScript);
  await page.goto("/admin/roles");
  await follow(page, "Nuevo rol");
  await fill(page, "Nombre", "asesor");
  for (const name of ["Ver sus contactos", "Ver trámites"]) await tick(page, name);
  await press(page.getByRole("dialog"), "Guardar");
  await expect(page.getByText("Ese nombre ya está en uso.")).toBeVisible();
  await fill(page, "Nombre", "Traductor");
  await submitDialog(page);
  await expect(page.getByRole("row", { name: "Ver trámites" }).getByRole("img").last()).toHaveAccessibleName(
    "Permitido",
  );

  await inviteColleague(page, "Yolanda", "yolanda@example.com", ["Traductor"]);
  await page.goto("/admin/settings/mail?q=yolanda");
  await page.getByRole("link", { name: /invitación/i }).click();
  const colleague = await openBrowser({ baseURL: demo.url, ...withoutScript });
  await takeUp(colleague, await page.getByLabel("Enlace del correo").inputValue());

  const { path, step } = await openCase(page, demo, "Zulma");
  async function assignStep() {
    await page.goto(`${path}?dialog=plan.${step.id}`);
    await page.getByLabel("Responsable", { exact: true }).selectOption("Yolanda · En línea · aún sin acceso");
    await press(page.getByRole("dialog"), "Guardar");
  }
  await assignStep();
  await expect(page.getByText("no está en ningún grupo")).toBeVisible();

  await page.goto("/admin/security-groups");
  await follow(page, "Nuevo grupo");
  await fill(page, "Nombre", "Traducciones");
  await tick(page, "Yolanda");
  await submitDialog(page);
  await assignStep();
  await page.getByRole("radio", { name: "Traducciones" }).check();
  await submitDialog(page);
  await colleague.goto(path);
  await expect(region(colleague, "Documentos de viaje")).toContainText("Yolanda");

  await page.goto("/admin/security-groups");
  await follow(page, "Eliminar el grupo Traducciones");
  await submitDialog(page, "Eliminar");
  expect((await colleague.goto(path)).status()).toBe(404);

  await page.goto("/admin/users?q=yolanda");
  await follow(page, "Yolanda");
  await fill(page, "Apellidos", "Zea");
  await press(page, "Guardar");
  await follow(page, "Desactivar");
  await submitDialog(page, "Desactivar");
  await colleague.goto("/example");
  await expect(colleague).toHaveURL(/\/sign-in/);
  await press(page, "Reactivar");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Yolanda Zea");
  await press(page, "Más acciones");
  await follow(page, "Enviar un nuevo enlace de acceso");
  await press(page.getByRole("dialog"), "Enviar");
  await takeUp(colleague, await page.getByLabel("Enlace de invitación").inputValue());

  await page.goto("/admin/roles");
  await follow(page, "Editar el rol Traductor");
  await follow(page, "Eliminar el rol Traductor");
  await expect(page.getByRole("dialog")).toContainText("1 persona lo tiene");
  await submitDialog(page, "Eliminar");
  expect((await colleague.goto("/admin/customers")).status()).toBe(403);
});

test("a chat for a colleague offers to share its contact, and can be handed back", async ({
  demo,
  signedInAs,
}) => {
  const page = await signedInAs("admin");
  await inviteColleague(page, "Valeria", "valeria@example.com", ["Asesor"]);
  await open(page, "/admin/security-groups?dialog=group.new");
  await fill(page, "Nombre", "Sede Cali");
  await tick(page, "Valeria");
  await submitDialog(page);

  const { contactId, step } = await openCase(page, demo, "Ximena");
  await open(page, `/admin/chat/${step.chat.id}?dialog=assign`);
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Responsable").selectOption("Valeria · Sin conexión · aún sin acceso");
  await dialog.getByRole("radio", { name: "Sede Cali" }).check();
  await submitDialog(page);
  await page.goto(`/admin/customers/${contactId}?dialog=access`);
  await expect(dialog).toContainText("ValeriaEstá en el grupo Sede Cali");

  await open(page, "/admin/users?q=valeria");
  await follow(page, "Valeria");
  await follow(page, "Traspasar a un colega");
  await dialog.getByLabel("Traspasar su trabajo a").selectOption("Carolina Restrepo · En línea");
  await submitDialog(page, "Traspasar");
  await expect(page.getByRole("main").getByRole("definition").filter({ hasNotText: /^0$/ })).toHaveCount(0);
  await expect(page.getByRole("main").getByRole("definition").first()).toHaveText("0");
});

for (const [name, options] of [
  ["with script", {}],
  ["with no script", withoutScript],
]) {
  test(`${name}, settings are changed, tested and put back`, async ({ signedInAs }) => {
    const page = await signedInAs("admin", options);
    const save = (section) => press(region(page, section), "Guardar");

    await open(page, "/admin/settings");
    await page
      .locator("input[name=logo]")
      .setInputFiles({ name: "logo.jpg", mimeType: "image/jpeg", buffer: await makePhoto() });
    await save("Nombre y aspecto");
    await expect(page.getByRole("img", { name: "Logo actual" })).toHaveJSProperty("naturalHeight", 512);
    await tick(page, "Quitar el logo");
    await save("Nombre y aspecto");
    await expect(page.getByRole("img", { name: "Logo actual" })).toBeHidden();

    await follow(page, "Horario");
    await fill(page, "Sábado", "9 a 1");
    await save("Horario de atención");
    await expect(page.getByText("«9 a 1» no se entiende como horario")).toBeVisible();
    await fill(page, "Sábado", "9-1pm");
    await save("Horario de atención");
    await expect(page.getByLabel("Sábado")).toHaveValue("09:00-13:00");
    await expect(page.getByText("no se entiende como horario")).toBeHidden();
    await fill(page, "Sábado", "");
    await save("Horario de atención");
    await expect(page.getByLabel("Sábado")).toHaveAttribute("value", "");

    await follow(page, "Agregar un día de cierre");
    await fill(page, "Día", "02/01/2199");
    await fill(page, "Motivo", "Inventario");
    await submitDialog(page);
    await follow(page, "Quitar: Inventario");
    await submitDialog(page, "Quitar");

    await follow(page, "Lo que ven los clientes");
    const video = page.getByLabel("Dirección o id de YouTube");
    const formerVideo = await video.inputValue();
    await video.fill("https://www.youtube.com/watch?v=abcdefghijk&t=3");
    await save("Video de bienvenida");
    await expect(video).toHaveValue("https://youtu.be/abcdefghijk");
    await video.fill(formerVideo);
    await save("Video de bienvenida");
    await expect(video).toHaveAttribute("value", formerVideo);

    await follow(page, "Seguridad");
    const idle = page.getByLabel("Minutos de inactividad");
    for (const minutes of ["90", "60"]) {
      await idle.fill(minutes);
      await save("Ingreso del personal");
      await expect(idle).toHaveAttribute("value", minutes);
    }

    await follow(page, "Servicios");
    await press(region(page, "Actualizaciones en vivo"), "Probar");
    await expect(page.getByText("El proceso está en marcha")).toBeVisible();

    await open(page, "/admin/audit?kind=settings");
    await expect(page.getByRole("main").getByRole("listitem").first()).toContainText("bloqueo9060");
  });
}

test("the screens of administration pass axe and fit a phone", async ({ signedInAs }) => {
  const page = await signedInAs("admin", phone);
  for (const path of [
    "users?dialog=invite",
    "roles",
    "security-groups",
    "settings",
    "settings/hours",
    "settings/services",
    "audit",
  ]) {
    await open(page, `/admin/${path}`);
    await expectSoundNow(page, path);
  }
});
