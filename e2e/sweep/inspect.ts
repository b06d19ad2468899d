import { expect } from "@playwright/test";
import { crawl } from "../support/crawl";
import { laptop, open, phone } from "../support/fixtures";
import { expectSoundNow } from "../support/soundness";
import { findFlaws } from "./find-flaws";

export const looks = [
  ["360", phone, "dark", "fr"],
  ["1440", laptop, "light", "es"],
  ["360", phone, "light", "es"],
  ["1440", laptop, "dark", "fr"],
].map(([width, device, scheme, language]) => ({
  name: `${width}-${scheme}-${language}`,
  device,
  scheme,
  language,
}));

/** Opens every view that the page's user is led to, checks it, and leaves its picture. */
export async function inspectViews(page, { url, look, who, starts, ...options }) {
  const { scheme, language } = look;
  for (const form of [{ intent: "scheme", scheme }, { intent: "language", language }, { intent: "welcomed" }])
    await page.request.post("/preferences", { form, headers: { Origin: url } });

  for (const { name, address } of await crawl(page.request, starts, options)) {
    await open(page, address);
    const path = `test-results/screens/${look.name}/${who}${name.replace(/\W+/g, "-")}.png`;
    await page.screenshot({ path, scale: "css" });
    await expectSoundNow(page, address);
    await page.keyboard.press("Shift");
    expect.soft(await page.evaluate(findFlaws), address).toEqual([]);
  }
}
