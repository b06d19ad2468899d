import { expect } from "@playwright/test";
import { fill, follow, open, press, submitDialog, test } from "./support/fixtures";

async function createContact(page, demo, data) {
  const response = await page.request.post("/api/v1/admin/contacts", { data, headers: { Origin: demo.url } });
  return `/admin/customers/${(await response.json()).id}`;
}

test("Back from a row finds the list with its filter, page and scroll position", async ({ signedInAs }) => {
  const page = await signedInAs("admin");
  await open(page, "/admin/customers");
  await page.getByLabel("Tipo", { exact: true }).selectOption("Prospecto");
  // The address changes a moment before the list is drawn again, so it is the link that must be waited for.
  await expect(page.getByRole("link", { name: "Página siguiente" })).toHaveAttribute("href", /type=lead/);
  await follow(page, "Página siguiente");
  await expect(page.getByText(/^26–50 de/)).toBeVisible();

  const lastRow = page.getByRole("row").last().getByRole("link");
  const name = await lastRow.textContent();
  await lastRow.scrollIntoViewIfNeeded();
  const scrolled = await page.evaluate(() => scrollY);
  await lastRow.click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);

  await page.goBack();
  await expect(page.getByText(/^26–50 de/)).toBeVisible();
  await expect(page.getByLabel("Tipo", { exact: true })).toHaveValue("lead");
  expect(scrolled).toBeGreaterThan(0);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(scrolled);
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with JavaScript" : "with JavaScript off", () => {
    const surname = javaScriptEnabled ? "Zúñiga" : "Yáñez";

    test("two people's edits both survive, and a clash keeps what was typed", async ({
      demo,
      signedInAs,
    }) => {
      const [first, second] = [
        await signedInAs("north", { javaScriptEnabled }),
        await signedInAs("admin", { javaScriptEnabled }),
      ];
      const contact = await createContact(first, demo, { firstName: "Elena", city: "Cali" });
      for (const page of [first, second]) await open(page, `${contact}/edit`);

      await fill(first, "Teléfono 1", "601 555 0142");
      await fill(first, "Ciudad", "Pasto");
      await press(first, "Guardar");
      await expect(first.getByText("Cambios guardados.")).toBeVisible();

      await fill(second, "Ciudad", "Tunja");
      await fill(second, "Dirección", "Calle 9");
      await press(second, "Guardar");
      await expect(second.getByText("Otra persona guardó «Pasto»")).toBeVisible();
      await expect(second.getByLabel("Ciudad", { exact: true })).toHaveValue("Tunja");

      await press(second, "Guardar");
      await expect(second.getByRole("definition")).toContainText(["+57 601 5550142", "Calle 9", "Tunja"]);
    });

    test("a likely duplicate warns first, and a picker finds it without accents", async ({
      demo,
      signedInAs,
    }) => {
      const page = await signedInAs("north", { javaScriptEnabled });
      await createContact(page, demo, {
        firstName: "Íñigo",
        lastName: surname,
        email: `${surname[0]}@example.com`,
      });
      await open(page, "/admin/customers/new");
      await fill(page, "Nombres", "Irene");
      await fill(page, "Correo 1", `${surname[0]}@Example.com`);
      await press(page, "Guardar");
      await expect(page.getByRole("alert")).toContainText(`Íñigo ${surname} · mismo correo`);
      await press(page, "Crear de todos modos");

      await press(page, "Agregar familiar");
      await follow(page, "Vincular un contacto existente");
      await page.getByRole("searchbox").fill(`${surname.toUpperCase()} inig`.normalize("NFD"));
      if (!javaScriptEnabled) await press(page, "Buscar");
      await expect(page.getByRole("radio")).toHaveCount(1);
      await page.getByRole("radio").check();
      await page.getByLabel("Parentesco").selectOption("spouse");
      await submitDialog(page, "Vincular");
      await expect(page.getByRole("listitem").filter({ hasText: "Cónyuge o pareja" })).toContainText(
        `Íñigo ${surname}`,
      );
    });
  });
}

test("a contact is shared, handed over, archived and restored", async ({ demo, signedInAs }) => {
  const [north, south] = [await signedInAs("north"), await signedInAs("south")];
  const contact = await createContact(north, demo, { firstName: "Fermín" });
  async function choose(page, action) {
    await press(page, "Más acciones");
    await follow(page, action);
  }

  await open(south, contact);
  await expect(south.getByRole("heading", { level: 1 })).toHaveText("No encontramos esta página");
  await open(north, contact);
  await choose(north, "Compartir con un grupo");
  await north.getByLabel("Sede Sur").check();
  await submitDialog(north);
  await choose(north, "Asignar");
  await north.getByLabel("Responsable").selectOption("Santiago Mejía · En línea");
  await submitDialog(north);
  await expect(north).toHaveURL("/admin/customers");

  await open(south, contact);
  const change = south.getByRole("link", { name: "Abrir trámite" });
  await follow(south.getByRole("main"), "Trámites");
  await expect(change).not.toHaveCount(0);
  await choose(south, "Archivar");
  await submitDialog(south, "Archivar");
  await expect(change).toHaveCount(0);
  await open(south, contact);
  await press(south, "Restaurar");
  await expect(south.getByRole("listitem").first()).toContainText("Santiago Mejía restauró el contacto");
});
