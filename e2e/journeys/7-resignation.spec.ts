import { expect } from "@playwright/test";
import { makePdf } from "../../test/support/specimens";
import {
  addContact,
  goTo,
  inviteColleague,
  openProceeding,
  region,
  signIn,
  takeUp,
} from "../support/errands";
import { fill, follow, open, press, submitDialog, test } from "../support/fixtures";

const download = (page, name) => Promise.all([page.waitForEvent("download"), follow(page, name)]);

/** From a proceeding's steps: she takes a file, a chat and a list, and gives herself a task and a meeting. */
async function work(adviser, contactPage) {
  const step = region(adviser, "Documentos de viaje");
  const stepsPage = adviser.url();
  await step.getByRole("button", { name: /^Acciones.*Pasaporte/ }).click();
  await follow(adviser, "Subirlo por el cliente");
  await adviser
    .getByRole("dialog")
    .locator("input[type=file]")
    .first()
    .setInputFiles({ name: "pasaporte-wilmer.pdf", mimeType: "application/pdf", buffer: await makePdf() });
  await submitDialog(adviser, "Subir");
  await follow(step, "Revisar Pasaporte");
  await download(adviser, "Descargar pasaporte-wilmer.pdf");

  await open(adviser, stepsPage);
  await step.getByRole("link", { name: /^Chat/ }).click();
  await expect(adviser).toHaveURL(/\/admin\/chat\//);
  await open(adviser, `${adviser.url()}?dialog=assign`);
  await adviser.getByRole("dialog").getByLabel("Responsable").selectOption("Renata · En línea");
  await submitDialog(adviser);

  await goTo(adviser, "Clientes");
  await press(adviser, "Exportar");
  await download(adviser, "Texto (CSV)");

  await open(adviser, `${contactPage}?tab=agenda`);
  await follow(adviser, "Nueva tarea");
  await fill(adviser, "Qué hay que hacer", "Llamar a Wilmer");
  await submitDialog(adviser);
  await follow(adviser, "Nueva reunión");
  await fill(adviser, "Título", "Entrevista");
  await fill(adviser, "Día", "05/03/2041");
  await fill(adviser, "Hora", "09:00");
  await press(adviser, "Agendar");
  await expect(adviser.getByRole("heading", { level: 1 })).toHaveText("Entrevista");
}

test("an adviser resigns: their tab stops, a colleague gets their work, and the trail tells what they took", async ({
  demo,
  openBrowser,
}) => {
  const owner = await signIn(await openBrowser({ baseURL: demo.url }), "admin");
  const adviser = await openBrowser({ baseURL: demo.url });
  await takeUp(adviser, await inviteColleague(owner, "Renata", "renata@example.com", ["Asesor"]));
  await takeUp(await openBrowser(), await inviteColleague(owner, "Ulises", "ulises@example.com", ["Asesor"]));

  const contactPage = await addContact(adviser, { Nombres: "Wilmer" });
  await openProceeding(adviser, "Visa de visitante");
  await work(adviser, contactPage);

  async function expectAllTheWork(scope) {
    for (const kind of ["Contactos", "Chats", "Tareas", "Reuniones"])
      await expect(scope.locator(`dt:text-is("${kind}") + dd`)).toHaveText("1");
  }

  await open(owner, "/admin/users");
  await follow(owner, "Renata");
  await follow(owner, "Desactivar");
  await expectAllTheWork(owner.getByRole("dialog"));
  await owner.getByLabel("Traspasar su trabajo a").selectOption("Ulises · En línea");
  await submitDialog(owner, "Desactivar");
  await expect(adviser).toHaveURL(/\/sign-in/);

  await follow(owner, "Actividad");
  await owner.getByLabel("Acción", { exact: true }).selectOption("Archivos descargados");
  const entries = owner.getByRole("main").getByRole("listitem");
  await expect(entries).toHaveText([/Renata descargó pasaporte-wilmer\.pdf/]);
  await owner.getByLabel("Acción", { exact: true }).selectOption("Exportaciones");
  await expect(entries).toHaveText([/Renata exportó la lista .*filas: 1/]);
  await fill(owner, "Hasta", "31/12/2020");
  await expect(entries).toHaveCount(0);

  await open(owner, "/admin/users");
  await follow(owner, "Ulises");
  await expectAllTheWork(owner.getByRole("main"));

  await open(owner, "/admin/audit?dialog=contact&find=Wilmer");
  await follow(owner.getByRole("dialog"), "Wilmer");
  await expect(owner.getByRole("dialog")).toBeHidden();
  await follow(entries.filter({ hasText: "traspasó el contacto de Renata a Ulises" }), "Wilmer");
  await follow(owner, "Quién puede verlo y por qué");
  await expect(owner.getByRole("dialog").getByRole("listitem").last()).toContainText(
    "UlisesEs su responsable",
  );
});
