import { expect } from "@playwright/test";
import { makePhoto } from "../../test/support/specimens";
import { fill, open, press } from "./fixtures";

export const composer = (page) => page.getByLabel("Escriba un mensaje");
export const log = (page) => page.getByRole("log");

export const aPhoto = async () => ({ name: "foto.jpg", mimeType: "image/jpeg", buffer: await makePhoto() });

/** The demo's simulator, as the phone of a customer. The page is the administrator's. */
export async function takePhone(page, number, name = "") {
  await open(page, `/admin/whatsapp-simulator?${new URLSearchParams({ phone: number, name })}`);
  async function write({ text = "", file = null, isOld = false }) {
    const count = await log(page).getByRole("img").count();
    await fill(page, "Mensaje", text);
    if (file) await page.locator("input[type=file]").setInputFiles(file);
    await page.getByLabel("hace 26 horas").setChecked(isOld);
    await press(page, "Enviar");
    await expect(log(page).getByRole("img")).toHaveCount(count + 1);
  }
  return { page, write };
}
