import { nameTheFirm } from "../support/errands";
import { enterDemo, firstRunLink, test } from "../support/fixtures";
import { withInstallation } from "../support/installation";
import { inspectViews, looks } from "./inspect";
import { lengthenNames } from "./long-names";

test.describe.configure({ mode: "parallel", timeout: 1_800_000 });

for (const look of looks.slice(0, 2)) {
  test(`every page of an empty installation is sound at ${look.name}`, async ({ openBrowser }) => {
    await withInstallation(["start"], firstRunLink, async ({ url, ready }) => {
      const page = await openBrowser({ baseURL: url, ...look.device });
      await nameTheFirm(page, ready);
      await inspectViews(page, { url, look, who: "empty", starts: ["/example"], opensDialogs: false });
    });
  });

  test(`every page is sound with very long names at ${look.name}`, async ({ openBrowser }) => {
    await withInstallation(["start", "--demo"], /lead@demo\.test/, async ({ url, settings }) => {
      await lengthenNames(settings);
      for (const [account, start] of [
        ["admin", "/example"],
        ["customer", "/app"],
      ]) {
        const page = await openBrowser({ baseURL: url, ...look.device });
        await enterDemo(page, url, account);
        await inspectViews(page, { url, look, who: `long-${account}`, starts: [start], opensDialogs: false });
      }
    });
  });
}
