import { Readable, type Writable } from "node:stream";
import { pipeline } from "node:stream/promises";

/**
 * Takes the place of Remix's writer, which never waits for the client, and so holds all of a slow download in
 * memory and goes on making one that was broken off.
 */
export async function writeBody(body: AsyncIterable<Uint8Array>, response: Writable): Promise<void> {
  // The pipeline takes seven of the ten listeners at which Node suspects a leak.
  response.setMaxListeners(20);
  try {
    await pipeline(Readable.from(body, { objectMode: false }), response);
  } catch (error) {
    const hasClientLeft = (error as NodeJS.ErrnoException).code === "ERR_STREAM_PREMATURE_CLOSE";
    if (!hasClientLeft) throw error;
  }
}
