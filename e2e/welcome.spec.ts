import { expect } from "@playwright/test";
import { fill, follow, hydrated, phone, press, test } from "./support/fixtures";
import { expectSoundNow } from "./support/soundness";

/** Invites a new lead, and answers the link that lets them in. */
async function invite(staff, { url }, email) {
  const headers = { Origin: url };
  const created = await staff.request.post("/api/v1/admin/contacts", {
    data: { firstName: "Inés" },
    headers,
  });
  await staff.goto(`/admin/customers/${(await created.json()).id}?dialog=invite`);
  await staff.getByRole("dialog").getByRole("textbox").fill(email);
  await press(staff, "Invitar");
  return staff.getByLabel("Enlace de acceso").inputValue();
}

for (const javaScriptEnabled of [true, false]) {
  test(`a newcomer is welcomed once, JavaScript ${javaScriptEnabled ? "on" : "off"}`, async ({
    demo,
    signedInAs,
    openBrowser,
  }) => {
    const staff = await signedInAs("south", { javaScriptEnabled: false });
    const link = await invite(staff, demo, `ines.${javaScriptEnabled}@example.com`);
    const admin = await signedInAs("admin");
    const setVideo = (video) =>
      admin.request.post("/admin/settings/customers", {
        form: { intent: "saveVideo", video },
        headers: { Origin: demo.url },
        maxRedirects: 0,
      });
    const page = await openBrowser({ javaScriptEnabled, serviceWorkers: "block", ...phone });
    const asked = [];
    await page.context().route(/youtube/, (route) => {
      asked.push(route.request().url());
      return route.fulfill({ contentType: "text/html", body: "<title>Video</title>" });
    });

    await page.goto(link);
    await fill(page, "Contraseña", "una frase bastante larga");
    await press(page, "Guardar y entrar");
    const dialog = page.getByRole("dialog", { name: "Le damos la bienvenida a Trámite" });
    await expect(dialog.locator("form")).toHaveCSS("width", "288px");
    await expect(dialog.getByRole("link")).toHaveCount(0);

    await setVideo("https://youtu.be/abcdefghijk");
    await page.reload();
    await setVideo("");
    await expect(dialog.getByRole("link")).toHaveAttribute("href", /watch\?v=abcdefghijk$/);
    expect(asked).toEqual([]);
    if (javaScriptEnabled) {
      await hydrated(page);
      await expectSoundNow(page);
      await dialog.getByRole("link").click();
      await expect
        .poll(() => asked)
        .toEqual(["https://www.youtube-nocookie.com/embed/abcdefghijk?autoplay=1"]);
    }

    const saved = page.waitForResponse(/intent=welcomed/);
    await press(dialog, javaScriptEnabled ? "Cerrar" : "Continuar");
    await saved;
    await expect(dialog).toBeHidden();
    await page.reload();
    await expect(page.getByRole("heading", { name: /Inés/ })).toBeVisible();
    await expect(dialog).toBeHidden();
  });
}

test("the public page leads to signing in and up, with JavaScript off", async ({ demo, openBrowser }) => {
  const page = await openBrowser({ baseURL: demo.url, javaScriptEnabled: false });
  await page.goto("/home");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ci Canadá");
  await expect(page.getByRole("link", { name: "Crear cuenta" })).toHaveAttribute("href", "/sign-up");
  await follow(page, "Iniciar sesión");
  await expect(page).toHaveTitle("Iniciar sesión - Trámite");
});
