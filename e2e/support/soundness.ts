import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

/** The page as it stands passes axe, and does not scroll sideways. */
export async function expectSoundNow(page, name = page.url()) {
  // The same rules at half the cost: no second tab to merge frames in, and no details of what passed.
  const { violations } = await new AxeBuilder({ page })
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
