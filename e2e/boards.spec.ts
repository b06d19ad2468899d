import { expect } from "@playwright/test";
import { fill, follow, open, phone, press, submitDialog, test } from "./support/fixtures";
import { expectSoundNow } from "./support/soundness";

const cardsIn = (page, name) => page.getByRole("region", { name, exact: true }).getByRole("listitem");

test("a board is shared, and its cards are moved by dragging, by keyboard and with no script, live", async ({
  signedInAs,
}) => {
  const page = await signedInAs("clerk");
  await open(page, "/apps/scrumboard?dialog=new");
  await fill(page, "Título", "Mudanza");
  await submitDialog(page);
  for (const title of ["Pendiente", "Listo"]) {
    await follow(page, "Nueva lista");
    await fill(page, "Título", title);
    await submitDialog(page);
  }
  for (const title of ["Cajas", "Camión"]) {
    await fill(page, "Nueva tarjeta en Pendiente", title);
    await page.keyboard.press("Enter");
    await expect(cardsIn(page, "Pendiente").last()).toHaveText(title);
  }
  await follow(page, "Miembros");
  await page.getByRole("dialog").getByLabel("Carolina Restrepo").check();
  await submitDialog(page);
  const colleague = await signedInAs("admin");
  await open(colleague, page.url());

  await page.getByRole("link", { name: "Cajas" }).dragTo(page.getByRole("region", { name: "Listo" }));
  await expect(cardsIn(colleague, "Listo")).toHaveText(["Cajas"]);
  await page.getByRole("link", { name: "Camión" }).press("Shift+ArrowRight");
  await expect(cardsIn(colleague, "Listo")).toHaveText(["Camión", "Cajas"]);
  await expect(cardsIn(page, "Listo").getByRole("link", { name: "Camión" })).toBeFocused();
  await page.keyboard.press("Shift+ArrowDown");
  await expect(cardsIn(colleague, "Listo")).toHaveText(["Cajas", "Camión"]);

  const plain = await signedInAs("clerk", { ...phone, javaScriptEnabled: false });
  await plain.goto(page.url());
  await follow(plain, "Camión");
  await plain.getByRole("dialog").getByLabel("Mover a la lista").selectOption({ label: "Pendiente" });
  await press(plain, "Guardar");
  await expect(cardsIn(page, "Pendiente")).toHaveText(["Camión"]);
  await expectSoundNow(page);
});
