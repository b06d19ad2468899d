import { once } from "node:events";
import { createServer } from "node:http";
import { expect } from "@playwright/test";
import { fill, follow, hydrated, laptop, open, phone, press, submitDialog, test } from "./support/fixtures";
import { expectSoundNow } from "./support/soundness";

const ways = [
  { way: "with script", javaScriptEnabled: true, surname: "Zambrano" },
  { way: "without script", javaScriptEnabled: false, surname: "Yepes" },
];

async function sendContactForm(form, surname) {
  await form.locator("[name=firstName]").fill("Rosalba");
  await form.locator("[name=lastName]").fill(surname);
  await fill(form, "¿En qué podemos ayudarle?", "Quiero estudiar en Quebec.");
  await form.getByLabel("¿En qué ciudad vive?").fill("Popayán");
  await form.locator("[name=consent]").check();
  await press(form, "Enviar");
  await expect(form.getByText("Escriba un correo o un teléfono")).toBeVisible();
  await fill(form, "Correo electrónico", `${surname}@example.com`);
  await press(form, "Enviar");
  await expect(form.getByRole("heading", { name: "Gracias, Rosalba" })).toBeVisible();
}

async function createLeads(page, lastName, firstNames) {
  for (const firstName of firstNames) {
    const headers = { Origin: new URL(page.url()).origin };
    await page.request.post("/api/v1/admin/contacts", {
      headers,
      data: { type: "lead", firstName, lastName },
    });
  }
}

const column = (page, name) => page.getByRole("region", { name, exact: true });

for (const { way, javaScriptEnabled, surname } of ways) {
  test(`a visitor's inquiry becomes a lead and then a customer, ${way}`, async ({
    demo,
    openBrowser,
    signedInAs,
  }) => {
    const name = `Rosalba ${surname}`;
    const visitor = await openBrowser({ baseURL: demo.url, javaScriptEnabled, ...phone });
    await open(visitor, "/home?utm_source=radio&utm_campaign=otoño");
    await visitor.locator("a[href^='/contact-form']").click();
    await sendContactForm(visitor, surname);

    const page = await signedInAs("north", { javaScriptEnabled });
    await open(page, "/admin/lead-inquiries");
    await follow(page, name);
    await expect(page.getByText("Popayán")).toBeVisible();
    await fill(page, "Su respuesta", "Con gusto le ayudamos.");
    await press(page, "Enviar la respuesta");
    await expect(page.getByText("Respondida", { exact: true })).toBeVisible();
    await press(page, "Crear prospecto");
    await press(page.getByRole("dialog"), "Invitar");
    await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(/token=/);
    await follow(page.getByRole("dialog"), "Cerrar");
    for (const text of ["Quiero estudiar en Quebec.", "Campaña otoño", "Formulario de contacto"])
      await expect(page.getByText(text, { exact: true })).toBeVisible();

    await open(page, `/admin/leads/board?q=${surname}`);
    await press(page, `Mover a ${name}`);
    await press(page, "Contactado");
    await press(column(page, "Contactado"), `Mover a ${name}`);
    await follow(column(page, "Contactado"), "Perdido");
    await fill(page, "Motivo de la pérdida", "Lo pensará");
    await submitDialog(page);
    await expect(column(page, "Perdido")).toContainText("Lo pensará");

    await follow(page, name);
    await follow(page, "Convertir en cliente");
    await submitDialog(page, "Convertir en cliente");
    await expect(page.getByText("convirtió el prospecto en cliente")).toBeVisible();
  });

  test(`leads are tagged, saved as a view, assigned and converted from the list, ${way}`, async ({
    signedInAs,
  }) => {
    const lastName = `Lote${surname}`;
    const page = await signedInAs("north", { javaScriptEnabled });
    await page.goto("/home");
    await createLeads(page, lastName, ["Alba", "Beto", "Ciro"]);
    const tick = (firstName) => page.getByLabel(`Seleccionar a ${firstName} ${lastName}`).check();

    await open(page, `/admin/leads?q=${lastName}`);
    await tick("Alba");
    await tick("Beto");
    await fill(page, "Etiqueta", lastName);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("cell").getByText(lastName.toLowerCase(), { exact: true })).toHaveCount(2);

    await open(page, `/admin/leads?tag=${lastName}`);
    await follow(page, "Guardar esta vista");
    await fill(page.getByRole("dialog"), "Nombre", lastName);
    await submitDialog(page);
    await open(page, "/admin/leads");
    await follow(page, lastName);
    await expect(page.getByText("1–2 de 2")).toBeVisible();

    await tick("Alba");
    await page.getByLabel("Asignar los seleccionados a").selectOption({ label: "Julián Ospina" });
    await press(page, "Asignar");
    await expect(page.getByText("1–1 de 1")).toBeVisible();
    await follow(page, `Convertir a Beto ${lastName} en cliente`);
    await submitDialog(page, "Convertir en cliente");
    await expect(page.getByText("¡No se encontraron resultados!")).toBeVisible();
  });
}

test("a card is moved by dragging and by keyboard, into a stage that the firm added", async ({
  signedInAs,
}) => {
  const page = await signedInAs("admin");
  await open(page, "/admin/leads/settings");
  await follow(page, "Agregar una etapa");
  await fill(page, "Nombre", "Cita agendada");
  await submitDialog(page);
  await createLeads(page, "Arrastre", ["Dora"]);

  await open(page, "/admin/leads/board?q=Arrastre");
  await page.getByRole("article").dragTo(column(page, "Evaluado"));
  await expect(column(page, "Evaluado").getByRole("button", { name: "Mover a Dora" })).toBeFocused();
  for (const key of ["Enter", "Tab", "Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(column(page, "Cita agendada")).toContainText("Dora Arrastre");

  await open(page, "/admin/leads/settings");
  await follow(page, "Eliminar la etapa «Cita agendada»");
  await submitDialog(page, "Eliminar");
  await open(page, "/admin/leads/board?q=Arrastre");
  await expect(column(page, "Nuevo")).toContainText("Dora Arrastre");
});

test("the contact form works inside another site, with no cookie", async ({
  demo,
  openBrowser,
  signedInAs,
}) => {
  const frame = `<iframe src="${demo.url}/contact-form?embed=true&source=referral&language=es" width="600" height="850"></iframe>`;
  const site = createServer((_request, response) =>
    response.setHeader("Content-Type", "text/html").end(frame),
  );
  await once(site.listen(0, "127.0.0.1"), "listening");
  const origin = `http://localhost:${site.address().port}`;
  try {
    const visitor = await openBrowser({ locale: "fr" });
    await visitor.goto(origin);
    await hydrated(visitor, visitor.frames()[1]);
    const form = visitor.frameLocator("iframe");
    await expect(form.locator("header, footer")).toHaveCount(0);
    await sendContactForm(form, "Marco");
    expect(await visitor.context().cookies()).toEqual([]);
  } finally {
    site.close();
  }

  const page = await signedInAs("north");
  await open(page, "/admin/lead-inquiries");
  await follow(page, "Rosalba Marco");
  await expect(page.getByRole("heading", { name: "Rosalba Marco" })).toBeVisible();
  for (const text of ["Referido", `${origin}/`])
    await expect(page.getByText(text, { exact: true })).toBeVisible();
  await press(page, "Más acciones");
  await press(page, "Marcar como spam");
  await expect(page.getByText("Se marcó como spam.")).toBeVisible();
  await expect(page.getByRole("link", { name: "Rosalba Marco" })).toBeHidden();
});

for (const [device, options] of Object.entries({ phone, laptop: { ...laptop, colorScheme: "dark" } })) {
  test(`the screens of leads are sound on a ${device}`, async ({ signedInAs }) => {
    const page = await signedInAs("admin", options);
    const check = async (path) => {
      await open(page, path);
      await expectSoundNow(page);
    };
    const linkTo = (name) => page.getByRole("link", { name }).first().getAttribute("href");

    for (const path of [
      "/contact-form",
      "/admin/leads/board",
      "/admin/leads/settings",
      "/admin/lead-inquiries",
    ])
      await check(path);
    await check(await linkTo("Wilson Acosta Leal"));
    await open(page, "/admin/leads?size=5");
    await page.getByLabel("Seleccionar todos").check();
    await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(6);
    await expectSoundNow(page);
    await check((await page.locator("tbody a").first().getAttribute("href")).replace("customers", "leads"));
  });
}
