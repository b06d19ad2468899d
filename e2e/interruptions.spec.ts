import { expect } from "@playwright/test";
import { fill, hydrated, open, phone, press, test } from "./support/fixtures";

async function signIn(page, account) {
  await fill(page, "Correo electrónico", `${account}@demo.test`);
  await fill(page, "Contraseña", "tramite-demo-password");
  await press(page, "Iniciar sesión");
}

test("what was typed when the sign-in ended is back after signing in", async ({ signedInAs }) => {
  const page = await signedInAs("customer", phone);
  await open(page, "/app/profile");
  await fill(page, "Dirección", "Carrera 7 # 12-40");
  await page.context().clearCookies();
  await page.getByLabel("Dirección", { exact: true }).press("Enter");

  await page.waitForURL(/sign-in/);
  await signIn(page, "customer");
  await expect(page.getByLabel("Dirección", { exact: true })).toHaveValue("Carrera 7 # 12-40");
  await expect(page.getByText("Aún no está guardado")).toBeVisible();
});

test("without script, such a form is held until it can be sent again", async ({ signedInAs }) => {
  const page = await signedInAs("north", { javaScriptEnabled: false });
  await page.goto("/admin/tasks?dialog=task");
  await fill(page, "Qué hay que hacer", "Llamar al consulado <hoy>");
  await page.context().clearCookies();
  await press(page, "Guardar");

  const opened = page.context().waitForEvent("page");
  await page.getByRole("link", { name: "Iniciar sesión en otra pestaña" }).click();
  const otherTab = await opened;
  await signIn(otherTab, "north");
  await otherTab.waitForURL(/example/);
  await otherTab.close();

  await press(page, "Enviar de nuevo");
  await page.waitForURL(/admin\/tasks/);
  await page.goto("/admin/tasks?q=consulado");
  await expect(page.getByRole("link", { name: "Llamar al consulado <hoy>", exact: true })).toHaveCount(1);
});

test("script that arrives late leaves the cursor where someone is typing", async ({ signedInAs }) => {
  const page = await signedInAs("admin");
  let letScriptIn;
  const scriptIsLetIn = new Promise((resolve) => (letScriptIn = resolve));
  await page.route("**/*.js", (route) => scriptIsLetIn.then(() => route.continue()));
  await page.goto("/admin/users?dialog=invite", { waitUntil: "commit" });
  const email = page.getByLabel("Correo electrónico", { exact: true });
  await email.pressSequentially("lenta@");

  letScriptIn();
  await hydrated(page);
  await expect(page.locator("dialog:modal")).toBeVisible();
  await page.keyboard.type("example.com");
  await expect(email).toHaveValue("lenta@example.com");
});

test("a double click, a reload and Back save once", async ({ demo, signedInAs }) => {
  const page = await signedInAs("south");
  const saved = (title) => page.getByRole("link", { name: title, exact: true });
  await open(page, "/admin/tasks?q=repetida&dialog=task");
  await fill(page, "Qué hay que hacer", "Repetida con script");
  await page.getByRole("button", { name: "Guardar" }).dblclick();
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.reload();
  await open(page, "/admin/tasks?dialog=task");

  // What a browser without script sends for two clicks.
  await fill(page, "Qué hay que hacer", "Repetida sin script");
  const form = await page
    .getByRole("dialog")
    .locator("form[method=post]")
    .evaluate((element) => Object.fromEntries(new FormData(element)));
  const headers = { Origin: demo.url, Accept: "text/html" };
  const send = () => page.request.post("/admin/tasks", { form, headers, maxRedirects: 0 });
  const answers = await Promise.all([send(), send()]);
  expect(answers.map((answer) => answer.status())).toEqual([303, 303]);

  await page.goBack();
  await expect(saved("Repetida con script")).toHaveCount(1);
  await expect(saved("Repetida sin script")).toHaveCount(1);
});

test("the list behind a figure leads back to the same period", async ({ signedInAs }) => {
  const page = await signedInAs("admin");
  await open(page, "/dashboards/project?days=32");
  await page.locator("main a[href*='/list?']").first().click();
  await page.waitForURL(/list/);
  await page.getByRole("main").getByRole("link", { name: "Proyecto", exact: true }).click();
  await expect(page.getByRole("link", { name: "32 días" })).toHaveAttribute("aria-current", "page");
});
