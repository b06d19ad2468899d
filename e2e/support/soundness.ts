import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

const axeSource = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Left alone, the builder sends all of axe twice for each check. Only a page with frames needs it to. */
async function prepareAxe(page) {
  if (page.frames().length > 1) return new AxeBuilder({ page, axeSource });
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axeSource);
  return new AxeBuilder({ page, axeSource: "undefined" });
}

/** The page as it stands passes axe, and does not scroll sideways. */
export async function expectSoundNow(page, name = page.url()) {
  // The same rules at half the cost: no second tab to merge frames in, and no details of what passed.
  const { violations } = await (
    await prepareAxe(page)
  )
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"])
    .analyze();
  expect
    .soft(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      name,
    )
    .toEqual([]);
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth), name)
    .toBe(page.viewportSize().width);
}
