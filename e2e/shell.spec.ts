import { expect } from "@playwright/test";
import { fill, follow, hydrated, open, press, test } from "./support/fixtures";

test("signing in leads to the page that was wanted, and signing out stops the other tabs", async ({
  demo,
  openBrowser,
}) => {
  const page = await openBrowser({ baseURL: demo.url });
  await open(page, "/admin/customers?q=gomez");
  await expect(page).toHaveTitle("Iniciar sesión - Trámite");
  await fill(page, "Correo electrónico", "north@demo.test");
  await fill(page, "Contraseña", "equivocada");
  await press(page, "Iniciar sesión");
  await expect(page.getByRole("alert")).toContainText("El correo o la contraseña no son correctos.");
  await fill(page, "Contraseña", "tramite-demo-password");
  await press(page, "Iniciar sesión");
  await expect(page).toHaveURL("/admin/customers?q=gomez");

  const otherTab = await page.context().newPage();
  await open(otherTab, "/example");
  await hydrated(page);
  await press(page, "Su cuenta");
  await press(page, "Cerrar sesión");
  await expect(page).toHaveURL("/sign-in");
  await expect(otherTab).toHaveURL(/\/sign-in\?redirectURL=/);
});

test("a customer is led to the portal, and kept out of the back office", async ({ signedInAs }) => {
  const page = await signedInAs("customer");
  for (const path of ["/", "/example", "/sign-in"]) {
    await page.goto(path);
    await expect(page).toHaveURL("/app");
  }
  expect((await page.goto("/admin/customers")).status()).toBe(403);
  await follow(page, "Ir al inicio");
  await expect(page).toHaveURL("/app");
});

test("the language is the browser's until one is chosen, and the choice needs no JavaScript", async ({
  demo,
  openBrowser,
}) => {
  const page = await openBrowser({ baseURL: demo.url, locale: "de-DE", javaScriptEnabled: false });
  await page.goto("/sign-in");
  await expect(page).toHaveTitle("Sign In - Trámite");
  await press(page, "Language");
  await press(page, "Français");
  await expect(page).toHaveTitle("Connexion - Trámite");

  await press(page, "Apparence");
  await press(page, "Sombre");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("a page allows only its own scripts, and cannot be framed", async ({ demo, request }) => {
  const policy = (await request.get(`${demo.url}/sign-in`)).headers()["content-security-policy"];
  expect(policy).toMatch(/script-src 'self' 'nonce-[\w+/=]+';/);
  expect(policy).toContain("frame-ancestors 'none'");
});

test("each figure on Today opens the list that it counts", async ({ signedInAs }) => {
  const page = await signedInAs("admin");
  for (let index = 0; index < 6; index++) {
    await page.goto("/admin/home");
    const heading = page.getByRole("heading", { level: 2 }).nth(index);
    const [figure] = (await heading.textContent()).match(/\d+$/);
    await heading.getByRole("link").click();
    await page.waitForURL((url) => url.pathname !== "/admin/home");
    // The inbox shows no pager while its chats fit on one page.
    if (page.url().includes("/admin/chat?"))
      await expect(page.locator('main li a[href^="/admin/chat/"]')).toHaveCount(Number(figure));
    else
      await expect(
        page.getByText(
          figure === "0" ? "¡No se encontraron resultados!" : new RegExp(`^1–\\d+ de ${figure}$`),
        ),
      ).toBeVisible();
  }
});

test("an address that means nothing is answered in the reader's language", async ({ signedInAs }) => {
  const page = await signedInAs("north");
  expect((await page.goto("/admin/customers/%E0%A4%A")).status()).toBe(404);
  await expect(page.locator("html")).toHaveAttribute("lang", "es");

  const answer = await page.request.post("/api/openapi.json");
  expect(await answer.json()).toMatchObject({ code: "input.notFound" });
});

test("a lead's pages are listed under the leads, and the first opens on its timeline whatever tab is asked for", async ({
  signedInAs,
}) => {
  const page = await signedInAs("admin");
  const { content } = await (await page.request.get("/api/v1/admin/contacts?type=lead")).json();
  await open(page, `/admin/customers/${content[0].id}?tab=gone`);
  await expect(page.getByRole("main").locator("a[aria-current]")).toHaveText("Historial");

  for (const part of ["", "/edit", "/merge", "/erase", "/mail", "/register"]) {
    await page.goto(`/admin/customers/${content[0].id}${part}`);
    await expect(page.locator("a[href='/admin/leads'][aria-current]").first()).toBeVisible();
  }
});

test("a form's notice waits for the tab that sent it", async ({ demo, signedInAs }) => {
  const { request } = await signedInAs("admin");
  const from = (path) => ({ Origin: demo.url, Referer: demo.url + path, "Accept-Language": "es" });
  const noticeFor = async (path) =>
    (await (await request.get(`${path}?_data=root`, { headers: from(path) })).json()).notice;
  const form = { intent: "save", "names.es": "Visas de temporada" };
  await request.post("/admin/categories", { form, headers: from("/admin/categories"), maxRedirects: 0 });

  expect(await noticeFor("/admin/tasks")).toBeNull();
  expect(await noticeFor("/admin/categories")).toMatchObject({ text: "Cambios guardados." });
  expect(await noticeFor("/admin/categories")).toBeNull();
});
