import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { openProceeding, signIn } from "../support/errands";
import { fill, follow, press, submitDialog, test } from "../support/fixtures";

const day = 86_400_000;
const amountIn = async (locator) => /COP\s[\d.]+/.exec(await locator.innerText())[0];

/** Two to eight days ahead, so that it is still to come in every time zone. */
function findComingSunday() {
  const soonest = new Date(Date.now() + 2 * day);
  return new Date(+soonest + ((7 - soonest.getUTCDay()) % 7) * day).toISOString().slice(0, 10);
}

test("on Friday the owner opens each figure, sets a promotion for Sunday, erases one file and exports another", async ({
  demo,
  openBrowser,
}) => {
  const owner = await signIn(await openBrowser({ baseURL: demo.url }), "admin");
  const main = owner.getByRole("main");
  const menu = owner.getByRole("navigation", { name: "Menú principal" });

  await test.step("late steps open their list", async () => {
    const late = main.getByRole("link", { name: /^Pasos atrasados/ });
    const [count] = (await late.innerText()).match(/[1-9]\d*$/);
    await late.click();
    await expect(main.getByText(new RegExp(`^1–\\d+ de ${count}$`))).toBeVisible();
    await expect(main.getByRole("row").nth(1)).toContainText("Atrasado");
  });

  await test.step("instalments due open a list that adds up to the figure", async () => {
    for (const name of [/^En mora/, /^Por vencer/]) {
      await follow(menu, "Finanzas");
      const figure = main.getByRole("link", { name }).first();
      const amount = await amountIn(figure);
      await figure.click();
      await expect(main.getByText(/^Total\s/)).toHaveText(`Total ${amount}`);
      await expect(main.getByRole("listitem").first()).toContainText("COP");
    }
  });

  await test.step("a campaign's cost per contract opens its contracts", async () => {
    await follow(menu, "Campañas");
    await main
      .getByRole("row", { name: /Charla: estudiar en Canadá/ })
      .getByRole("link", { name: /650\.000/ })
      .click();
    await expect(main.getByRole("link", { name: "Tatiana Galeano Ruiz" })).toBeVisible();
  });

  await test.step("a promotion set for Sunday waits for permitted hours, and skips those without consent", async () => {
    await follow(menu, "Campañas");
    await follow(main, "Segunda charla, por WhatsApp");
    await expect(
      main.getByRole("listitem").filter({ hasText: "Sin autorización de publicidad" }),
    ).toContainText(/[1-9]/);

    const sunday = findComingSunday();
    await follow(main, "Lanzar");
    await fill(owner, "Día", sunday);
    await fill(owner, "Hora", "10:00");
    await submitDialog(owner, "Lanzar");
    const start = await main
      .getByText("Espera el horario permitido")
      .locator("time")
      .getAttribute("datetime");
    // At 07:00 in Bogotá on Monday, or on Tuesday after a public holiday.
    expect([1, 2]).toContain((new Date(start) - new Date(`${sunday}T07:00-05:00`)) / day);

    // The demo is shared with other tests.
    await follow(main, "Volver a borrador");
    await submitDialog(owner, "Volver a borrador");
  });

  await test.step("a former customer is erased", async () => {
    await follow(menu, "Clientes");
    await follow(main, "Nuevo contacto");
    await fill(main, "Nombres", "Eusebio");
    await fill(main, "Apellidos", "Zabaleta");
    await press(main, "Guardar");
    await openProceeding(owner, "Visa de visitante");
    await follow(main, "Cerrar el trámite");
    await owner.getByLabel("Negado").check();
    await submitDialog(owner, "Cerrar el trámite");

    await main.getByRole("link", { name: "Eusebio Zabaleta" }).first().click();
    await press(main, "Más acciones");
    await follow(owner, "Suprimir datos personales");
    await fill(main, "Para confirmar, escriba «Eusebio Zabaleta»", "Eusebio Zabaleta");
    await press(main, "Suprimir definitivamente");
    await expect(main.getByRole("heading", { level: 1 })).toHaveText("Persona suprimida");
    await expect(main).not.toContainText("Zabaleta");
  });

  await test.step("another's whole file is exported with one button", async () => {
    await follow(menu, "Clientes");
    await fill(main, "Nombre, correo, teléfono o cédula", "customer@demo.test");
    await expect(main.getByText("1–1 de 1")).toBeVisible();
    await follow(main, "Lucía Gómez Herrera");
    await press(main, "Más acciones");
    const [download] = await Promise.all([
      owner.waitForEvent("download"),
      follow(owner, "Descargar todo el expediente"),
    ]);
    const files = unzipSync(readFileSync(await download.path()));
    expect(strFromU8(files["index.html"])).toContain("Permiso de estudios");
    expect(Object.keys(files)).toEqual(
      expect.arrayContaining(["data.json", expect.stringMatching(/\.(jpg|png|pdf)$/)]),
    );
  });
});
