import { expect } from "@playwright/test";
import { layouts } from "../db/vocabulary";
import { follow, hydrated, laptop, open, phone, press, test } from "./support/fixtures";
import { expectSoundNow } from "./support/soundness";

const menuOf = (page) => page.getByRole("navigation", { name: "Menú principal" });

for (const device of [phone, laptop]) {
  test(`every layout passes axe and leads to a grouped page at ${device.viewport.width} px`, async ({
    signedInAs,
  }) => {
    const page = await signedInAs("admin", device);
    const looks = new Set();
    for (const layout of layouts) {
      await open(page, `/admin/search?layout=${layout}`);
      await expect(page.locator("[data-layout]")).toHaveAttribute("data-layout", layout);
      await expectSoundNow(page);
      looks.add(await describeLook(page));
      if (layout === "empty") continue;

      if (device === phone) await press(page, "Abrir el menú");
      const link = menuOf(page).getByRole("link", { name: "Plantillas de trámite" });
      if (!(await link.isVisible())) {
        await menuOf(page)
          .locator("button, summary")
          .filter({ hasText: /^(La firma|Más)$/ })
          .first()
          .click();
      }
      await link.click();
      await expect(page.getByRole("heading", { name: "Plantillas de trámite", level: 1 })).toBeVisible();
      await expect(page.locator(":popover-open")).toHaveCount(0);
      await expect(page.locator("[data-layout]")).toHaveAttribute("data-layout", layout);
    }
    if (device === laptop) expect(looks.size, "each layout looks its own").toBe(layouts.length);
  });
}

/** Where the bar, the menu and the page lie, and their colours. */
const describeLook = (page) =>
  page
    .locator("header, nav, main")
    .filter({ visible: true })
    .evaluateAll((parts) =>
      JSON.stringify(
        parts.map((part) => [part.getBoundingClientRect(), getComputedStyle(part).backgroundColor]),
      ),
    );

for (const javaScriptEnabled of [true, false]) {
  test(`a theme, a scheme and a layout are chosen and kept, JavaScript ${javaScriptEnabled ? "on" : "off"}`, async ({
    signedInAs,
  }) => {
    const page = await signedInAs("south", { javaScriptEnabled, colorScheme: "dark" });
    const drawer = page.getByRole("dialog", { name: "Apariencia" });
    async function choose(name) {
      await hydrated(page);
      if (await drawer.isHidden()) await press(page, "Apariencia");
      await press(drawer, name);
      await expect(page.getByRole("button", { name, pressed: true, includeHidden: true })).toBeAttached();
    }

    await page.goto("/admin/customers?layout=thin");
    await choose("Marca");
    await choose("Automática");
    await expect(page.locator("html")).toHaveAttribute("data-theme", "brand");
    await expect(page.locator("body")).toHaveCSS("background-color", "rgb(13, 17, 23)");
    await choose("Turquesa");
    await expect(page.getByRole("link", { name: "Nuevo contacto" })).toHaveCSS(
      "background-color",
      "rgb(95, 217, 201)",
    );
    if (javaScriptEnabled) await expectSoundNow(page);

    await choose("Vacío");
    await expect(menuOf(page)).toBeHidden();
    await choose("Denso");
    await expect(menuOf(page)).toHaveCSS("width", "64px");
    await press(page, "Mantener el menú ancho");
    await expect(menuOf(page)).toHaveCSS("width", "240px");

    const elsewhere = await signedInAs("south", { javaScriptEnabled: false });
    await elsewhere.goto("/example");
    await expect(elsewhere.locator("[data-theme=teal][data-scheme=auto] [data-layout=dense]")).toBeVisible();

    for (const usual of ["Estándar", "Clara", "Elegante"]) await choose(usual);
  });
}

test("the splash shows only while the document arrives, and the loading bar while a page does", async ({
  signedInAs,
}) => {
  // What a service worker fetches cannot be held back.
  const page = await signedInAs("north", { serviceWorkers: "block" });
  await open(page, "/example");
  await expect(page.locator("#splash")).toBeHidden();

  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(/\/admin\/customers\?_data/, (route) => held.then(() => route.continue()));
  await page.route(/\/assets\/i18n\//, (route) => route.abort(), { times: 1 });
  await follow(menuOf(page), "Clientes");
  await expect(page.getByRole("progressbar", { name: "Cargando" })).toBeVisible();
  release();
  await expect(
    page.getByRole("link", { name: "Nuevo contacto" }),
    "its texts are fetched again",
  ).toBeVisible();
  await expect(page.getByRole("progressbar", { name: "Cargando" })).toBeHidden();

  const whole = await (await page.request.get("/home")).text();
  const body = whole.slice(0, whole.indexOf("<main"));
  await page.route("/home", (route) => route.fulfill({ body, contentType: "text/html" }));
  await page.goto("/home");
  await expect(page.locator("#splash")).toBeVisible();
});
