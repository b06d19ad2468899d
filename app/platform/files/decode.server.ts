import { runInThread } from "../thread.server";
import threadSource from "./decode-thread.cjs?raw";

/** In the encoding that is named, or else in the one that the bytes look like. */
export const decodeText = (bytes: Uint8Array, encoding?: string | null): Promise<string> =>
  runInThread(threadSource, { bytes, encoding }, { megabytes: 1024 });
