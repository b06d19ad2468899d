import { nameTheFirm } from "../support/errands";
import { enterDemo, firstRunLink, test } from "../support/fixtures";
import { withInstallation } from "../support/installation";
import { multiplyRows } from "../support/many-rows";
import { inspectViews, looks } from "./inspect";
import { lengthenNames } from "./long-names";
import { ageRows } from "./old-dates";
import { keepOneRow } from "./one-row";

test.describe.configure({ mode: "parallel", timeout: 1_800_000 });

const starts = { admin: "/example", customer: "/app" };
const extremes = {
  "one-row": keepOneRow,
  "long-names": lengthenNames,
  "many-rows": multiplyRows,
  "old-dates": ageRows,
};

for (const look of looks.slice(0, 2)) {
  const inspectPages = (page, url, who, start) =>
    inspectViews(page, { url, look, who, starts: [start], opensDialogs: false });

  test(`every page of an empty installation is sound at ${look.name}`, async ({ openBrowser }) => {
    await withInstallation(["start"], firstRunLink, async ({ url, ready }) => {
      const page = await openBrowser({ baseURL: url, ...look.device });
      await nameTheFirm(page, ready);
      await inspectPages(page, url, "empty", starts.admin);
    });
  });

  for (const [extreme, stretch] of Object.entries(extremes))
    test(`every page is sound with ${extreme} at ${look.name}`, async ({ openBrowser }) => {
      await withInstallation(["start", "--demo"], /lead@demo\.test/, async ({ url, settings }) => {
        await stretch(settings);
        for (const [account, start] of Object.entries(starts)) {
          const page = await openBrowser({ baseURL: url, ...look.device });
          await enterDemo(page, url, account);
          await inspectPages(page, url, `${extreme}-${account}`, start);
        }
      });
    });
}
