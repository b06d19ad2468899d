import { expect } from "@playwright/test";
import { crawl } from "../support/crawl";
import { laptop, open, phone, test } from "../support/fixtures";
import { expectSoundNow } from "../support/soundness";
import { findFlaws } from "./find-flaws";

test.describe.configure({ mode: "parallel", timeout: 1_800_000 });

const starts = {
  admin: ["/example", "/admin/search?query=gomez"],
  north: ["/example"],
  clerk: ["/example"],
  customer: ["/app"],
  lead: ["/app"],
};

const looks = [
  ["360", phone, "dark", "fr"],
  ["1440", laptop, "light", "es"],
  ["360", phone, "light", "es"],
  ["1440", laptop, "dark", "fr"],
];

for (const [account, addresses] of Object.entries(starts))
  test(`${account} is shown no link that is refused, and no raw value`, async ({ signedInAs }) => {
    const views = await crawl((await signedInAs(account)).request, addresses);
    expect(views.length).toBeGreaterThan(5);
  });

for (const [width, device, scheme, language] of looks)
  for (const account of ["admin", "customer", "lead"])
    test(`every view of ${account} is sound at ${width}, ${scheme}, ${language}`, async ({
      demo,
      signedInAs,
    }) => {
      const page = await signedInAs(account, device);
      for (const form of [
        { intent: "scheme", scheme },
        { intent: "language", language },
        { intent: "welcomed" },
      ])
        await page.request.post("/preferences", { form, headers: { Origin: demo.url } });

      for (const { name, address } of await crawl(page.request, starts[account])) {
        await open(page, address);
        const path = `test-results/screens/${width}-${scheme}-${language}/${account}${name.replace(/\W+/g, "-")}.png`;
        await page.screenshot({ path, scale: "css" });
        await expectSoundNow(page, address);
        await page.keyboard.press("Shift");
        expect.soft(await page.evaluate(findFlaws), address).toEqual([]);
      }
    });
