/** The age format, so that `age --decrypt` opens a backup without this program. */
import { once } from "node:events";
import { Readable } from "node:stream";
import { ReadableStream as WebStream } from "node:stream/web";
import { Decrypter, Encrypter } from "age-encryption";
import { StartupError } from "../settings.server";

const signature = "age-encryption.org/";

// `Readable.toWeb` would count chunks as if they were bytes, and read far ahead.
const asWebStream = (content: Readable) => WebStream.from(content) as ReadableStream<Uint8Array>;

export async function encrypt(content: Readable, passphrase: string): Promise<Readable> {
  const encrypter = new Encrypter();
  encrypter.setPassphrase(passphrase);
  // 64 MB. The usual 18 takes 256, which the web process of a small server cannot spare.
  encrypter.setScryptWorkFactor(16);
  return Readable.from(await encrypter.encrypt(asWebStream(content)));
}

/** A backup that is not encrypted passes through, so that one taken before the passphrase was set still opens. */
export async function decrypt(content: Readable, passphrase: string | undefined): Promise<Readable> {
  await once(content, "readable");
  const start = content.read(signature.length) as Buffer | null;
  if (!start || start.length < signature.length) throw new Error("it is empty");
  content.unshift(start);
  if (start.toString() !== signature) return content;
  if (!passphrase) throw new StartupError("The backup is encrypted. Set BACKUP_PASSPHRASE.");

  const decrypter = new Decrypter();
  decrypter.addPassphrase(passphrase);
  const plain = await decrypter.decrypt(asWebStream(content)).catch((error: Error) => {
    // Its errors have no classes. Any other is of a damaged header, or of the disk or the bucket.
    if (!error.message.startsWith("no identity matched")) throw error;
    throw new StartupError("BACKUP_PASSPHRASE is not the one that this backup was encrypted with.");
  });
  return Readable.from(plain);
}
