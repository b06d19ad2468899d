import { expect } from "@playwright/test";
import { follow, open, phone, press, submitDialog, test } from "./support/fixtures";

async function upload(page, file) {
  await page.locator("input[type=file]").setInputFiles(file);
  await press(page, "Ver la vista previa");
}

test("a long file moves on by itself", async ({ signedInAs }) => {
  const page = await signedInAs("admin");
  // All but the first repeat it, which leaves the shared demo nearly as it was.
  const lines = ["Nombre,WhatsApp", ...Array(1001).fill("Zoila Urrego,3200000001")];
  await open(page, "/admin/customers/imports");
  await upload(page, { name: "larga.csv", mimeType: "text/csv", buffer: Buffer.from(lines.join("\n")) });
  await press(page, "Importar 1 fila");
  await expect(page.getByText("La importación terminó.")).toBeVisible({ timeout: 60_000 });
});

test("an import is mapped, written and undone on a phone with JavaScript off", async ({ signedInAs }) => {
  const page = await signedInAs("admin", { ...phone, javaScriptEnabled: false });
  await page.goto("/admin/customers/imports");
  await upload(page, { name: "notas.csv", mimeType: "text/csv", buffer: Buffer.from("uno,dos\n1,2") });
  await expect(page.getByRole("alert")).toContainText("no tiene un encabezado conocido");

  await upload(page, {
    name: "feria.csv",
    mimeType: "text/csv",
    buffer: Buffer.from("Quién,Celular\nZulma Oviedo,3105550177"),
  });
  await page.getByLabel("Quién").selectOption("Nombre completo");
  await press(page, "Actualizar la vista previa");
  await press(page, "Importar 1 fila");
  await expect(page.getByRole("link", { name: "Zulma Oviedo" })).toBeVisible();

  await follow(page, "Deshacer la importación");
  await submitDialog(page, "Deshacer la importación");
  await expect(page.getByText("Contactos borrados: 1.")).toBeVisible();
});
