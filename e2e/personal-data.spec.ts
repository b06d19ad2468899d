import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { fill, follow, phone, press, test } from "./support/fixtures";
import { expectSoundNow } from "./support/soundness";

for (const [way, firstName, options] of [
  ["on a phone", "Úrsula", phone],
  ["without script", "Ximeno", { javaScriptEnabled: false }],
]) {
  test(`a duplicate is merged, and the person is exported and erased, ${way}`, async ({
    demo,
    signedInAs,
  }) => {
    const page = await signedInAs("admin", options);
    const checkScreen = () => options === phone && expectSoundNow(page, page.url());
    const ids = [];
    for (const city of ["Cali", "Pasto"]) {
      const data = { firstName, lastName: "Iguarán", phone: "3005559876", city };
      const created = await page.request.post("/api/v1/admin/contacts", {
        data,
        headers: { Origin: demo.url },
      });
      ids.push((await created.json()).id);
    }

    await page.goto("/admin/customers/duplicates");
    await checkScreen();
    await follow(page.getByRole("listitem").filter({ hasText: firstName }), "Comparar");
    await page.getByRole("radio", { name: "Pasto" }).check();
    await checkScreen();
    await press(page, "Unir");
    await expect(page.getByRole("main")).toContainText("Ciudad: Cali → Pasto");

    await page.goto(`/admin/customers/${ids[1]}`);
    await expect(page).toHaveURL(`/admin/customers/${ids[0]}`);
    await press(page, "Más acciones");
    await follow(page, "Suprimir datos personales");
    await expect(page.getByRole("heading", { name: "Qué se suprime" })).toBeVisible();
    await checkScreen();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      follow(page, "Descargar todo el expediente"),
    ]);
    expect(strFromU8(unzipSync(readFileSync(await download.path()))["index.html"])).toContain(
      "Ciudad: Pasto",
    );

    await fill(page, `Para confirmar, escriba «${firstName} Iguarán»`, `${firstName} iguaran`);
    await press(page, "Suprimir definitivamente");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Persona suprimida");
    await expect(page.getByRole("main")).not.toContainText(/Iguarán|Pasto|9876/);
  });
}
