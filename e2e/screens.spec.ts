import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { findDemoCase, laptop, open, phone, test } from "./support/fixtures";

const staffScreens = ({ contactId, proceedingId, templateId, stepId, chatId, documentId }) => [
  "/example",
  "/admin/customers",
  `/admin/customers/${contactId}`,
  `/admin/customers/${contactId}?tab=documents`,
  `/admin/customers/${contactId}?dialog=linkRelative`,
  `/admin/customers/${contactId}/edit`,
  "/admin/proceedings",
  "/admin/proceedings/board",
  `/admin/proceedings/templates/${templateId}`,
  `/admin/proceedings/${proceedingId}/steps`,
  `/admin/proceedings/${proceedingId}/steps?dialog=complete.${stepId}`,
  "/admin/documents",
  "/admin/documents/types",
  `/admin/documents/${documentId}`,
  `/admin/chat/${chatId}`,
  "/nowhere",
];

async function expectSound(page, path) {
  await open(page, path);
  const { violations } = await new AxeBuilder({ page })
    .withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"])
    .analyze();
  expect
    .soft(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      path,
    )
    .toEqual([]);
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth), path)
    .toBe(page.viewportSize().width);
}

for (const [name, device, scheme] of [
  ["a phone, dark", phone, "dark"],
  ["a laptop, light", laptop, "light"],
]) {
  test(`every screen passes axe and fits ${name}`, async ({ demo, signedInAs, openBrowser }) => {
    const [staff, customer] = [await signedInAs("admin", device), await signedInAs("customer", device)];
    const guest = await openBrowser({ baseURL: demo.url, ...device });
    for (const page of [staff, customer, guest]) {
      await page.request.post("/preferences", {
        form: { intent: "scheme", scheme },
        headers: { Origin: demo.url },
      });
    }

    for (const path of staffScreens(await findDemoCase(staff))) await expectSound(staff, path);
    for (const path of ["/app", "/app/proceedings", "/app/chat"]) await expectSound(customer, path);
    for (const path of ["/sign-in", "/auth/set-password"]) await expectSound(guest, path);
  });
}
