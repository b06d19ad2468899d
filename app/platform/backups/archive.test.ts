import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { gunzipSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { packArchive, unpackArchive } from "./archive.server";

const passphrase = "a passphrase for the test";
const entries = [
  { name: "secret", content: Buffer.from("Ñandú") },
  { name: "files/empty", content: Buffer.alloc(0) },
  { name: "files/large", content: Buffer.alloc(300_000, "passport ") },
];

const pack = (list, key) => buffer(packArchive(Readable.from(list), key));
const unpack = (bytes, key) =>
  Readable.from(unpackArchive(Readable.from([bytes], { objectMode: false }), key)).toArray();

test("whatever is packed comes out the same", () =>
  fc.assert(
    fc.asyncProperty(fc.array(fc.uint8Array({ maxLength: 1500 }), { maxLength: 5 }), async (contents) => {
      const list = contents.map((bytes, index) => ({ name: `files/${index}`, content: Buffer.from(bytes) }));
      expect(await unpack(await pack(list))).toEqual(list);
    }),
    { numRuns: 30 },
  ));

test("an archive that is cut short is refused", async () => {
  const whole = await pack(entries);
  await fc.assert(
    fc.asyncProperty(fc.nat(whole.length - 1), async (end) => {
      await expect(unpack(whole.subarray(0, end))).rejects.toThrow("damaged");
    }),
    { numRuns: 60, examples: [[0]] },
  );
});

test("an archive with a byte changed is refused, unless that byte meant nothing", async () => {
  const whole = await pack(entries);
  await fc.assert(
    fc.asyncProperty(fc.nat(whole.length - 1), async (at) => {
      const changed = Buffer.from(whole).fill(whole[at] ^ 0xff, at, at + 1);
      // Gzip's header has idle bytes, and a run of repeated bytes can be copied from more than one place.
      await unpack(changed).then(
        () => expect(gunzipSync(changed).equals(gunzipSync(whole))).toBe(true),
        (error) => expect(error.message).toContain("damaged"),
      );
    }),
    { numRuns: 60 },
  );
});

test("the seal finds a change that was compressed again", async () => {
  const tar = gunzipSync(await pack(entries));
  tar.write("P", tar.indexOf("passport"));
  await expect(unpack(gzipSync(tar))).rejects.toThrow("do not match its seal");
});

test("an encrypted archive opens with its passphrase alone, and only whole", async () => {
  const sealed = await pack(entries, passphrase);
  expect(await unpack(sealed, passphrase)).toEqual(entries);
  await expect(unpack(sealed)).rejects.toThrow("Set BACKUP_PASSPHRASE");
  await expect(unpack(sealed, "another passphrase")).rejects.toThrow("is not the one");
  for (const end of [100, -20])
    await expect(unpack(sealed.subarray(0, end), passphrase)).rejects.toThrow("damaged");
});

test("a failure while packing reaches whoever is storing the archive", async () => {
  async function* failing() {
    yield entries[2];
    throw new Error("The link was cut");
  }
  await expect(buffer(packArchive(failing()))).rejects.toThrow("The link was cut");
});
