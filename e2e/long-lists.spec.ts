import { expect } from "@playwright/test";
import { withDatabase } from "./support/database";
import { enterDemo, fill, follow, open, phone, press, submitDialog, test } from "./support/fixtures";
import { withInstallation } from "./support/installation";
import { multiplyRows } from "./support/many-rows";

test("the lists that are kept in their own order are turned page by page", async ({ openBrowser }) => {
  await withInstallation(["start", "--demo"], /lead@demo\.test/, async ({ url, settings }) => {
    await multiplyRows(settings, ["products", "address_entries", "todos", "board_cards"]);
    const page = await openBrowser({ baseURL: url });
    await enterDemo(page, url, "admin");
    const main = page.getByRole("main");

    await test.step("the price list", async () => {
      await open(page, "/admin/products");
      await follow(page, "Página siguiente");
      await expect(main).toContainText("201–400");
      await fill(page, "Buscar por nombre o categoría", "nada parecido");
      await follow(page, "Quitar los filtros");
      await expect(main).toContainText("1–200");

      await follow(page, "Nuevo producto");
      await fill(page, "Nombre", "Zarpe");
      await fill(page, "Precio antes de impuestos", "1.000");
      await submitDialog(page);
      await expect(main.getByRole("row", { name: /Zarpe/ })).toBeInViewport();
      await expect(main.getByRole("row", { name: /Zarpe/ })).toBeFocused();
    });

    await test.step("a letter leads to its page of the address book", async () => {
      await open(page, "/apps/contacts");
      await expect(main.getByRole("listitem")).toHaveCount(200);
      await follow(page.getByRole("navigation", { name: "Ir a una letra" }), "M");
      await expect(main.getByRole("heading", { name: "M", exact: true })).toBeInViewport();
    });

    await test.step("a to-do moves up from one page to the one before", async () => {
      await withDatabase(settings, (sql) => sql`update todos set title = id`);
      await open(page, "/apps/tasks?page=1");
      const titles = main.locator("ul").last().getByRole("link");
      const title = await titles.first().innerText();
      await press(page, `Subir: ${title}`);
      await expect(titles.first()).not.toHaveText(title);
      await follow(page, "Página anterior");
      await expect(titles.last()).toHaveText(title);

      await follow(page, "Página siguiente");
      await expect(main).toContainText("201–400");
      await fill(page, "¿Qué hay que hacer?", "Lo más nuevo");
      await press(page, "Agregar");
      await expect(titles.first()).toHaveText("Lo más nuevo");
    });

    await test.step("on a phone a row opens at its top, and closes back onto its place", async () => {
      const small = await openBrowser({ baseURL: url, ...phone });
      await enterDemo(small, url, "admin");
      await open(small, "/apps/tasks");
      const row = small.locator("main ul").last().getByRole("link").nth(120);
      await row.click();
      await expect(small.getByRole("link", { name: "Cerrar", exact: true })).toBeInViewport();
      await follow(small, "Cerrar");
      await expect(row).toBeInViewport();
    });

    await test.step("a board's long list opens whole", async () => {
      await open(page, "/apps/scrumboard");
      await main.locator("a[href^='/apps/scrumboard/']").first().click();
      const list = main
        .getByRole("region")
        .filter({ hasText: /Ver las .* tarjetas/ })
        .first();
      await expect(list.getByRole("listitem")).toHaveCount(100);
      const name = await list.getAttribute("aria-label");
      const cards = main.getByRole("region", { name, exact: true }).getByRole("listitem");
      await list.getByRole("link", { name: /^Ver las/ }).click();
      await expect(cards.nth(100).getByRole("link")).toBeFocused();

      await open(page, page.url());
      await fill(page, `Nueva tarjeta en ${name}`, "La última");
      await page.keyboard.press("Enter");
      await expect(cards.last()).toHaveText("La última");

      const plain = await openBrowser({ baseURL: url, javaScriptEnabled: false });
      await enterDemo(plain, url, "admin");
      await plain.goto(page.url());
      await fill(plain, `Nueva tarjeta en ${name}`, "Sin script");
      await plain.keyboard.press("Enter");
      await expect(plain.getByRole("link", { name: "Sin script" })).toBeInViewport();
    });

    await test.step("a card far down a long list is dropped on the short list beside it", async () => {
      const [long, short] = [0, 1].map((column) => main.getByRole("region").nth(column));
      const title = await short.getAttribute("aria-label");
      await withDatabase(
        settings,
        (sql) =>
          sql`delete from board_cards where list_id in (select id from board_lists where title = ${title})`,
      );
      await open(page, page.url());
      await long.getByRole("listitem").nth(90).hover();
      const { x, y, width, height } = await long.getByRole("listitem").nth(90).boundingBox();
      await page.mouse.down();
      await page.mouse.move(x + width, y + height / 2, { steps: 5 });
      await expect(short).toBeInViewport();
      await page.mouse.move(x + width * 1.5, y + height / 2, { steps: 5 });
      await page.mouse.up();
      await expect(short.getByRole("listitem")).toHaveCount(1);
    });
  });
});
