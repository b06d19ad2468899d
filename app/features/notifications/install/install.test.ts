import sharp from "sharp";
import { expect, test } from "vitest";
import { firm } from "~db/schema/firm";
import { keepFile } from "~/platform/files/keep.server";
import * as icon from "~/routes/install/icon";
import * as manifest from "~/routes/install/manifest";
import * as offline from "~/routes/install/offline";
import * as serviceWorker from "~/routes/install/service-worker";
import { anUpload } from "../../../../test/support/cases";
import { clock } from "../../../../test/support/clock";
import { visit } from "../../../../test/support/http";
import { aStaffMember, db } from "../../../../test/support/people";

const textOf = async (route, user = null) => (await visit(route, user, "/")).text();

async function fetchIcon(path) {
  const response = await visit(icon, null, path, { params: { name: path.match(/\d+\.png/)[0] } });
  const { data, info } = await sharp(await response.arrayBuffer())
    .raw()
    .toBuffer({ resolveWithObject: true });
  const colorAt = (x, y) => [...data.subarray((y * info.width + x) * info.channels).subarray(0, 3)];
  return { sizes: `${info.width}x${info.height}`, colorAt };
}

test("the manifest's icons are the size that it says, and show the logo once there is one", async () => {
  const before = JSON.parse(await textOf(manifest));
  for (const { src, sizes } of before.icons) expect((await fetchIcon(src)).sizes).toBe(sizes);

  const red = await sharp({ create: { width: 300, height: 100, channels: 3, background: "#f00" } })
    .png()
    .toBuffer();
  const upload = await anUpload("logo.png", red);
  await db.update(firm).set({ logoId: await db.transaction((tx) => keepFile(tx, upload, clock.now())) });
  const [{ src }] = JSON.parse(await textOf(manifest)).icons;
  const { colorAt } = await fetchIcon(src);

  expect(src).not.toBe(before.icons[0].src);
  expect([colorAt(96, 96), colorAt(10, 96)]).toEqual([
    [255, 0, 0],
    [255, 255, 255],
  ]);
});

test("the offline page is the same for everyone, and a change to it renews the worker", async () => {
  const before = await textOf(serviceWorker);
  await db.update(firm).set({ companyName: "Gómez <&> Hijos" });

  expect(await textOf(offline)).toContain("Gómez &lt;&amp;&gt; Hijos");
  expect(await textOf(offline, await aStaffMember())).toBe(await textOf(offline));
  expect(await textOf(serviceWorker)).not.toBe(before);
});
