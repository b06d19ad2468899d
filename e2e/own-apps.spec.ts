import { expect } from "@playwright/test";
import { makePhoto } from "../test/support/specimens";
import { fill, follow, open, phone, press, submitDialog, test } from "./support/fixtures";
import { expectSoundNow } from "./support/soundness";

const aPhoto = async () => ({ name: "foto.jpg", mimeType: "image/jpeg", buffer: await makePhoto() });
const isDrawn = (picture) =>
  expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);

test("a note is labelled, given a checklist and a picture, ticked, found and archived", async ({
  signedInAs,
}) => {
  const page = await signedInAs("clerk");
  await open(page, "/apps/notes");
  await expect(page.getByText("Aún no hay notas")).toBeVisible();
  await follow(page, "Etiquetas");
  await fill(page, "Nueva etiqueta", "Viaje");
  await press(page, "Agregar");
  await expect(page.getByLabel("Nombre de la etiqueta Viaje")).toBeVisible();
  await expect(page.getByLabel("Nueva etiqueta")).toBeFocused();
  await page.getByRole("link", { name: /^Eliminar.*Viaje/ }).click();
  await follow(page, "Cancelar");
  await expect(page.getByLabel("Nombre de la etiqueta Viaje")).toBeVisible();
  await follow(page, "Cerrar");

  await follow(page, "Nueva nota");
  await fill(page, "Título", "Maleta");
  await fill(page, "Línea 1", "Pasaporte");
  await fill(page, "Línea 2", "Cámara");
  await page.getByRole("dialog").getByLabel("Viaje").check();
  await page.locator("[name=image]").setInputFiles(await aPhoto());
  await submitDialog(page);
  const note = page.getByRole("article", { name: "Maleta" });
  await isDrawn(note.locator("img"));
  await note.getByRole("checkbox", { name: "Pasaporte" }).click();
  await expect(note.getByRole("checkbox", { name: "Pasaporte" })).toBeChecked();
  await expectSoundNow(page);

  await press(note, "Acciones de Maleta");
  await press(note, "Archivar");
  await expect(note).toBeHidden();
  await open(page, "/apps/notes?archived=true&q=camara");
  await expect(note).toContainText("Viaje");
});

test("to-dos are added, dragged, moved with no script, and one is handed to a colleague", async ({
  signedInAs,
}) => {
  const page = await signedInAs("clerk");
  const rows = (on) => on.getByRole("main").getByRole("listitem");
  await open(page, "/apps/tasks");
  for (const title of ["Pedir <b>tóner</b>", "Archivar"]) {
    await fill(page, "¿Qué hay que hacer?", title);
    await press(page, "Agregar");
    await expect(rows(page).first()).toHaveText(title);
  }
  await rows(page).last().dragTo(rows(page).first());
  await expect(rows(page).last()).toHaveText("Archivar");

  const plain = await signedInAs("clerk", { ...phone, javaScriptEnabled: false });
  await plain.goto("/apps/tasks");
  await press(plain, "Subir: Archivar");
  await expect(rows(plain).first()).toHaveText("Archivar");

  await fill(page, "Buscar en títulos y notas", "toner");
  await expect(page.locator("mark")).toHaveText("tóner");
  await follow(page, "Pedir <b>tóner</b>");
  await page.getByLabel("Responsable").selectOption({ label: "Carolina Restrepo" });
  await fill(page, "Subtarea 1", "Cotizar");
  await expectSoundNow(page);
  await press(page, "Guardar");
  await expect(rows(page).last()).toContainText("0/1");
  await expect(page).toHaveURL("/apps/tasks?q=toner");

  const colleague = await signedInAs("admin", { javaScriptEnabled: false });
  await colleague.goto("/apps/tasks");
  await colleague.getByRole("checkbox", { name: "Pedir <b>tóner</b>" }).click();
  await expect(colleague.getByRole("checkbox", { name: "Pedir <b>tóner</b>" })).toBeChecked();
});

test("a file is uploaded to a folder, previewed, moved, deleted and restored", async ({ signedInAs }) => {
  const page = await signedInAs("clerk");
  await open(page, "/apps/file-manager");
  await follow(page, "Nueva carpeta");
  await fill(page, "Nombre", "Fotos");
  await submitDialog(page);
  await follow(page, "Fotos");
  await expect(page.getByRole("navigation", { name: "Ubicación" })).toContainText("Fotos");
  await follow(page, "Subir archivos");
  await page.locator("[name=file]").setInputFiles(await aPhoto());
  await submitDialog(page, "Subir");
  await follow(page, "foto.jpg");
  await isDrawn(page.getByRole("img", { name: "foto.jpg" }));
  await follow(page, "Cerrar");

  await press(page, "Acciones de foto.jpg");
  await press(page, "Enviar a la papelera");
  await expect(page.getByText("Esta carpeta está vacía")).toBeVisible();
  await follow(page, "Papelera");
  await press(page, "Acciones de foto.jpg");
  await press(page, "Restaurar");
  await expect(page.getByText("La papelera está vacía")).toBeVisible();
  await follow(page, "Mis archivos");
  await expect(page.getByRole("row", { name: /Fotos/ })).toContainText("1 archivo");
  await expectSoundNow(page);
  await follow(page, "Fotos");
  await press(page, "Acciones de foto.jpg");
  await follow(page, "Mover");
  await page.getByLabel("A la carpeta").selectOption({ label: "Mis archivos" });
  await submitDialog(page, "Mover");
  await expect(page.getByText("Esta carpeta está vacía")).toBeVisible();
});

test("an icon is found in the catalogue and picked for a shortcut, and the feed leads to a file", async ({
  signedInAs,
}) => {
  const page = await signedInAs("south");
  await open(page, "/ui/icons?q=anchor&set=feather");
  await follow(page, "anchor");
  await expect(page.getByLabel("Nombre del ícono")).toHaveValue("feather:anchor");

  await open(page, "/admin/shortcuts?dialog=add");
  await fill(page, "Nombre", "Novedades de la versión");
  await fill(page, "Enlace", "/docs/changelog");
  await fill(page, "Buscar íconos por su nombre en inglés", "anchor");
  await page.getByLabel("anchor (feather)").check();
  await submitDialog(page);
  const shortcut = page.getByRole("main").getByRole("link", { name: "Novedades de la versión", exact: true });
  await expect
    .poll(() => shortcut.locator("use").evaluate((drawing) => drawing.getBBox().width))
    .toBeGreaterThan(0);
  await shortcut.click();
  await expect(page.getByText("Versión 18.0.0")).toBeVisible();

  await open(page, "/pages/activities?kind=proceeding");
  await expectSoundNow(page);
  await page.getByRole("main").getByRole("listitem").first().getByRole("link").last().click();
  await expect(page).toHaveURL(/admin\/customers\/./);
});
