import { expect } from "@playwright/test";
import { crawl } from "../support/crawl";
import { test } from "../support/fixtures";
import { inspectViews, looks } from "./inspect";

test.describe.configure({ mode: "parallel", timeout: 1_800_000 });

const starts = {
  admin: ["/example", "/admin/search?query=gomez"],
  north: ["/example"],
  clerk: ["/example"],
  customer: ["/app"],
  lead: ["/app"],
};

for (const [account, addresses] of Object.entries(starts))
  test(`${account} is shown no link that is refused, and no raw value`, async ({ signedInAs }) => {
    const views = await crawl((await signedInAs(account)).request, addresses);
    expect(views.length).toBeGreaterThan(5);
  });

for (const look of looks)
  for (const who of ["admin", "customer", "lead"])
    test(`every view of ${who} is sound at ${look.name}`, async ({ demo, signedInAs }) => {
      await inspectViews(await signedInAs(who, look.device), {
        url: demo.url,
        look,
        who,
        starts: starts[who],
      });
    });
