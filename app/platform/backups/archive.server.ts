/** A gzipped tar whose last entry seals the others, encrypted with age when there is a passphrase. */
import { createHash, type Hash } from "node:crypto";
import { pipeline, Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { createGunzip, createGzip } from "node:zlib";
import { extract, pack } from "tar-stream";
import { StartupError } from "../settings.server";
import { decrypt, encrypt } from "./encryption.server";

export interface Entry {
  name: string;
  content: Buffer;
}

const sealName = "seal.sha256";

/** A pipeline destroys its last stream with any error, so whoever reads that gets it. */
const seenByReader = (): void => undefined;

const addTo = (seal: Hash, { name, content }: Entry): Hash =>
  seal.update(`${name}\n${content.length}\n`).update(content);

/** Entries are asked for one at a time, no faster than the archive is read. */
export async function* packArchive(
  entries: AsyncIterable<Entry>,
  passphrase?: string,
): AsyncIterable<Uint8Array> {
  const tar = pack();
  const add = ({ name, content }: Entry): Promise<void> =>
    new Promise((resolve, reject) => {
      tar
        .entry({ name, mode: 0o600 }, content, (error) => (error ? reject(error) : resolve()))
        .on("error", reject);
    });

  async function fill(): Promise<void> {
    const seal = createHash("sha256");
    for await (const entry of entries) {
      addTo(seal, entry);
      await add(entry);
    }
    await add({ name: sealName, content: Buffer.from(seal.digest("hex")) });
    tar.finalize();
  }

  const filling = fill().catch((error: Error) => tar.destroy(error));
  // Most of the bytes are photos and PDFs, on which a higher level gains nothing.
  const packed = pipeline(Readable.from(tar), createGzip({ level: 3 }), seenByReader);
  try {
    yield* passphrase ? await encrypt(packed, passphrase) : packed;
  } finally {
    tar.destroy();
    await filling;
  }
}

/** It throws at the end if the seal is missing or wrong, so nothing that it gives may be trusted before then. */
export async function* unpackArchive(archive: Readable, passphrase?: string): AsyncIterable<Entry> {
  const seal = createHash("sha256");
  let sealedAs: string | undefined;
  try {
    for await (const entry of untar(await decrypt(archive, passphrase))) {
      if (sealedAs !== undefined) throw new Error("it goes on after its seal");
      if (entry.name === sealName) {
        sealedAs = entry.content.toString();
      } else {
        addTo(seal, entry);
        yield entry;
      }
    }
    if (sealedAs !== seal.digest("hex")) throw new Error("its contents do not match its seal");
  } catch (error) {
    if (error instanceof StartupError) throw error;
    throw new StartupError(
      `The backup is damaged, cut short or not one of Trámite's: ${(error as Error).message}.`,
    );
  } finally {
    archive.destroy();
  }
}

async function* untar(packed: Readable): AsyncIterable<Entry> {
  const tar = extract();
  pipeline(packed, createGunzip(), tar, seenByReader);
  for await (const entry of tar) yield { name: entry.header.name, content: await buffer(entry) };
}
