import { expect } from "@playwright/test";
import { test } from "../support/connected";
import { addContact, inviteToPortal } from "../support/errands";
import { fill, follow, hydrated, open, phone, press, submitDialog } from "../support/fixtures";
import { expectSoundNow } from "../support/soundness";

test.describe.configure({ mode: "serial" });

const heading = (page, name) => expect(page.getByRole("heading", { name, exact: true })).toBeVisible();
const choose = (scope, label, option) =>
  scope.getByLabel(label, { exact: true }).selectOption({ label: option });
const answer = (scope, question, option) =>
  scope.getByRole("group", { name: question }).getByLabel(option).check();

async function addQuestion(page, label, type, list = null) {
  await open(page, "/admin/questions?dialog=new");
  const dialog = page.getByRole("dialog");
  await fill(dialog, "Texto de la pregunta", label);
  await choose(dialog, "Tipo de respuesta", type);
  if (list) await choose(dialog, "Lista de opciones", list);
  await press(dialog, "Crear");
  await heading(page, label);
}

async function addGroup(page, name, questions) {
  await open(page, "/admin/rating-matrix");
  await follow(page, "Nuevo grupo");
  const blank = page.getByRole("listitem", { name: "Nuevo grupo" });
  await fill(blank, "Nombre", name);
  await press(blank, "Guardar");
  await heading(page, name);
  await follow(page, "Agregar preguntas");
  for (const question of questions) await page.getByRole("dialog").getByLabel(question).check();
  await submitDialog(page, "Agregar");
}

async function givePoints(page, question, fields) {
  await follow(page, "Puntos por una respuesta");
  const dialog = page.getByRole("dialog");
  await choose(dialog, "Pregunta", question);
  for (const [label, value] of Object.entries(fields)) await fill(dialog, label, value);
  await submitDialog(page);
}

async function inviteLead(firm, staff, firstName) {
  const email = `${firstName.toLowerCase()}@example.com`;
  const contactPage = await addContact(staff, { Nombres: firstName }, { isLead: true });
  await inviteToPortal(staff, email);
  return { contactPage, link: await firm.linkMailedTo(email, "Su invitación") };
}

async function enterAssessment(page, link) {
  await page.goto(link);
  await press(page, "Entrar sin contraseña");
  await page.getByRole("dialog").getByText("Continuar").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await follow(page, "Empezar");
  await heading(page, "Evaluación");
  await page.getByLabel("Lo he leído").check();
  await press(page, "Guardar mi autorización");
  await heading(page, "Perfil");
}

test("an owner builds a matrix from nothing, and tries it", async ({ asOwner }) => {
  const page = await asOwner();

  await test.step("a list is pasted, and questions are written", async () => {
    await open(page, "/admin/lists");
    await expect(page.getByRole("link", { name: "Países" })).toBeVisible();
    await follow(page, "Nueva lista");
    await fill(page.getByRole("dialog"), "Nombre", "Estudios");
    await submitDialog(page);
    await fill(page, "Una opción por línea", "Bachillerato\tSecondary school\nMaestría\tMaster’s");
    await press(page, "Agregar");
    await expect(page.getByText("2 opciones")).toBeVisible();

    await addQuestion(page, "Nacimiento", "Fecha");
    await addQuestion(page, "Título", "Una de una lista", "Estudios");
    await addQuestion(page, "Años de trabajo", "Número");
    await addQuestion(page, "¿Tiene pareja?", "Sí o no");
    await addQuestion(page, "Ahorros de la pareja", "Dinero");
    await follow(page, "Agregar una condición");
    await choose(page.getByRole("dialog"), "Pregunta", "¿Tiene pareja?");
    await submitDialog(page);
    await expect(page.getByText("«¿Tiene pareja?» es Sí")).toBeVisible();
  });

  await test.step("a condition that would loop is refused", async () => {
    await open(page, "/admin/questions");
    await follow(page, "¿Tiene pareja?");
    await follow(page, "Agregar una condición");
    await choose(page.getByRole("dialog"), "Pregunta", "Ahorros de la pareja");
    await fill(page, "Valor", "1");
    await press(page.getByRole("dialog"), "Guardar");
    await expect(page.getByRole("alert")).toContainText("dependa de sí misma");
  });

  await test.step("groups get questions, points and a gate", async () => {
    await addGroup(page, "Perfil", ["Nacimiento", "Título"]);
    await givePoints(page, "Nacimiento", {
      "Desde la edad 1": "18",
      "Puntos 1": "10",
      "Desde la edad 2": "100",
      "Puntos 2": "4",
    });
    await givePoints(page, "Título", { Bachillerato: "5", Maestría: "20" });

    await addGroup(page, "Trabajo", ["Años de trabajo"]);
    await givePoints(page, "Años de trabajo", { "Desde 1": "2,5", "Puntos 1": "7,5" });
    await follow(page, "Requisito");
    await fill(page.getByRole("dialog"), "Nombre en el resultado", "Un año de trabajo");
    await press(page.getByRole("dialog"), "Guardar");
    await choose(page.getByRole("dialog"), "Pregunta", "Años de trabajo");
    await fill(page, "Valor", "1");
    await submitDialog(page);
    await expectSoundNow(page);

    await addGroup(page, "Familia", ["¿Tiene pareja?", "Ahorros de la pareja"]);
    await press(page, "Subir: ¿Tiene pareja?");
    await expect(page.getByRole("button", { name: "Subir: ¿Tiene pareja?" })).toBeDisabled();
    await givePoints(page, "Ahorros de la pareja", { "Desde 1": "1.500.000", "Puntos 1": "5" });
    await follow(page.getByRole("main"), "Matriz de calificación");
    await fill(page, "Aprueba desde", "40");
    await fill(page, "Rechaza por debajo de", "30");
    await press(page, "Guardar");
  });

  await test.step("sample answers are scored as they are typed", async () => {
    const trial = page.getByRole("region", { name: "Probar la matriz" });
    await fill(trial, "Nacimiento", "15/02/1997");
    await answer(trial, "Título", "Maestría");
    await expect(trial).toContainText("30 de 42,5 puntos");
    await fill(trial, "Años de trabajo", "0,5");
    await answer(trial, "¿Tiene pareja?", "No");
    await expect(trial).toContainText("No es elegible");
  });
});

test("a lead answers on the bus from a mailed link, loses the signal and the tab, and reads the result", async ({
  firm,
  openBrowser,
  asOwner,
}) => {
  const staff = await asOwner();
  const { link, contactPage } = await inviteLead(firm, staff, "Mariana");
  let page = await openBrowser({ ...phone, baseURL: firm.url });
  const context = page.context();
  const network = await context.newCDPSession(page);
  await network.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: 50_000,
    uploadThroughput: 50_000,
  });

  await enterAssessment(page, link);
  await hydrated(page);
  await fill(page, "Nacimiento", "15/02/1997");
  await answer(page, "Título", "Maestría");
  await press(page, "Guardar y continuar");
  await fill(page, "Años de trabajo", "2,5");
  await press(page, "Guardar y continuar");

  await test.step("the signal drops at step three, and the tab closes", async () => {
    await expect(page.getByLabel("Ahorros de la pareja")).toBeHidden();
    await answer(page, "¿Tiene pareja?", "Sí");
    await page.getByLabel("Ahorros de la pareja").fill("1.500.000");
    await expectSoundNow(page);
    await network.detach();
    await context.setOffline(true);
    await press(page, "Guardar y ver el resultado");
    await expect(page.getByRole("alert")).toContainText("Falló la conexión");
    await page.close();
    await context.setOffline(false);
  });

  page = await context.newPage();
  await open(page, "/register");
  await expect(page.getByLabel("Ahorros de la pareja")).toHaveValue("1.500.000");
  await press(page, "Guardar y ver el resultado");
  await expect(page.getByRole("main")).toContainText(/42,5 de 42,5 puntos.*Califica.*Puntaje mínimo: 40/);
  await expect(
    page.getByRole("list", { name: "De dónde salen los puntos" }).getByRole("listitem"),
  ).toHaveText([/Perfil30/, /Trabajo7,5/, /Familia5/]);
  await expectSoundNow(page);

  await test.step("the adviser corrects an answer, and sees what would gain most", async () => {
    await open(staff, `${contactPage}?tab=answers`);
    await follow(staff, "Editar las respuestas: Perfil");
    await answer(staff, "Título", "Bachillerato");
    await press(staff, "Guardar y ver el resultado");
    await expect(staff.getByRole("region", { name: "Puntaje estimado" })).toContainText(
      /27,5.*Título → Maestría\+15.*15\/02\/2097/,
    );
    await expectSoundNow(staff);
  });
});

test("with JavaScript off, a branch that was left halfway does not hold a step up", async ({
  firm,
  asOwner,
  openBrowser,
}) => {
  const page = await openBrowser({ ...phone, baseURL: firm.url, javaScriptEnabled: false });
  await enterAssessment(page, (await inviteLead(firm, await asOwner(), "Felipe")).link);
  await fill(page, "Nacimiento", "31/02/1997");
  await answer(page, "Título", "Maestría");
  await press(page, "Guardar y continuar");
  await expect(page.getByText("«31/02/1997» no es una fecha válida")).toBeVisible();
  await fill(page, "Nacimiento", "15/02/1997");
  await press(page, "Guardar y continuar");
  await fill(page, "Años de trabajo", "3");
  await press(page, "Guardar y continuar");

  await expect(page.getByText("Responda solo si «¿Tiene pareja?» es Sí.")).toBeVisible();
  await answer(page, "¿Tiene pareja?", "Sí");
  await press(page, "Guardar y ver el resultado");
  await expect(page.getByText("Este dato es obligatorio.")).toBeVisible();
  await answer(page, "¿Tiene pareja?", "No");
  await press(page, "Guardar y ver el resultado");
  await expect(page.getByRole("main")).toContainText(/37,5 de 42,5 puntos.*Por revisar/);
});
