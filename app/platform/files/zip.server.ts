import { Readable } from "node:stream";
import type { MadeDownload } from "./views.server";

export interface ZipEntry {
  /** Its folders, and then its name. Each may be a user's text. */
  path: string[];
  content: Uint8Array | string | AsyncIterable<Uint8Array>;
}

/** A name that every system unpacks as one name, in the folder that it was put in. */
export const safeName = (name: string): string =>
  name
    .replace(/[\p{Cc}/\\:*?"<>|]+/gu, " ")
    .replace(/^[\s.]+|[\s.]+$/g, "")
    .slice(-120)
    .toWellFormed() || "_";

/** Entries are asked for one at a time, as the archive is sent. A path that repeats gets a number. */
export async function makeZip(name: string, entries: AsyncIterable<ZipEntry>): Promise<MadeDownload> {
  const { makeZip: pack } = await import("client-zip");
  const taken = new Set<string>();

  async function* named() {
    for await (const { path, content } of entries) {
      const wanted = path.map(safeName).join("/");
      let free = wanted;
      for (let count = 2; taken.has(free.toLowerCase()); count++)
        free = wanted.replace(/(\.\w+)?$/, ` (${count})$1`);
      taken.add(free.toLowerCase());
      yield { name: free, input: content };
    }
  }
  const content = Readable.fromWeb(pack(named()));
  return { name: `${safeName(name)}.zip`, contentType: "application/zip", content };
}
