import { buffer } from "node:stream/consumers";
import { eq } from "drizzle-orm";
import { only } from "~db/client.server";
import { files } from "~db/schema/files";
import type { Visit } from "~/access/operation.server";

const sides = [180, 192, 512];

/** The largest square inside the circle that every launcher's mask leaves whole. */
const safeShare = 0.56;

const productMark = `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="-4 -4 40 40">
  <rect x="-4" y="-4" width="40" height="40" fill="#4f46e5"/>
  <path d="M9 10.5h14M16 10.5V23" fill="none" stroke="#fff" stroke-width="3.5" stroke-linecap="round"/>
</svg>`;

/** Anyone may ask for an icon, so each is drawn once for a logo. */
const drawn = new Map<number, { logoId: string | null; picture: Buffer }>();

/** The PNG that a name such as `192.png` stands for, or null. */
export async function findIcon(visit: Visit, name: string | undefined): Promise<Buffer | null> {
  const side = sides.find((each) => name === `${each}.png`);
  if (!side) return null;

  const { logoId } = visit.firm;
  const kept = drawn.get(side);
  if (kept?.logoId === logoId) return kept.picture;

  const picture = await draw(visit, side);
  drawn.set(side, { logoId, picture });
  return picture;
}

async function draw({ db, files: store, firm: { logoId } }: Visit, side: number): Promise<Buffer> {
  const { default: sharp } = await import("sharp");
  if (!logoId) return sharp(Buffer.from(productMark)).resize(side).png().toBuffer();

  const { storageKey } = only(await db.select().from(files).where(eq(files.id, logoId)));
  const inner = Math.round(side * safeShare);
  const logo = await sharp(await buffer(await store.read(storageKey)))
    .resize(inner, inner, { fit: "inside" })
    .png()
    .toBuffer();
  return sharp({ create: { width: side, height: side, channels: 3, background: "#fff" } })
    .composite([{ input: logo }])
    .png()
    .toBuffer();
}
