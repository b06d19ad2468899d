import { Readable, type Writable } from "node:stream";
import { pipeline } from "node:stream/promises";

/** The second is what newer versions of Node say when the client left before the first byte. */
const codesOfLeaving: unknown[] = ["ERR_STREAM_PREMATURE_CLOSE", "ERR_STREAM_UNABLE_TO_PIPE"];

/**
 * Takes the place of Remix's writer, which never waits for the client, and so holds all of a slow download in
 * memory and goes on making one that was broken off.
 */
export async function writeBody(body: AsyncIterable<Uint8Array>, response: Writable): Promise<void> {
  // The pipeline takes seven of the ten listeners at which Node suspects a leak.
  response.setMaxListeners(20);
  const source = Readable.from(body, { objectMode: false });
  try {
    await pipeline(source, response);
  } catch (error) {
    source.destroy();
    if (!codesOfLeaving.includes((error as NodeJS.ErrnoException).code)) throw error;
  }
}
