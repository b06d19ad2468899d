import { expect } from "@playwright/test";
import { follow, open, press, test } from "./support/fixtures";

test("a reviewer works through the queue by keyboard", async ({ signedInAs }) => {
  const page = await signedInAs("south");
  await open(page, "/admin/documents");
  const queue = await page
    .getByRole("table")
    .getByRole("link")
    .evaluateAll((links) => links.map(({ pathname }) => pathname));
  await follow(page, "Empezar a revisar");

  async function pressAndArrive(key, place) {
    await page.keyboard.press(key);
    await expect(page.locator(`form[action="${queue[place]}"]`).first()).toBeVisible();
  }
  await expect(page.getByRole("button", { name: "Aprobar" })).toBeVisible();
  await pressAndArrive("ArrowRight", 1);
  await pressAndArrive("k", 0);
  await pressAndArrive("a", 1);

  await page.keyboard.press("r");
  await page.keyboard.type("Falta la página de atrás");
  await page.keyboard.press("Tab");
  await pressAndArrive("Enter", 2);

  await press(page, "Aprobar");
  await expect(page.locator(`form[action="${queue[3]}"]`).first()).toBeVisible();
  await follow(page, "Por revisar");
  await expect(page.getByRole("table").getByRole("link")).toHaveCount(queue.length - 3);
});
