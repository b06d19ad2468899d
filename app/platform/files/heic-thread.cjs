// Runs in a thread of its own: a phone's photo takes seconds to decode.
const { createRequire } = process.getBuiltinModule("node:module");
const threads = process.getBuiltinModule("node:worker_threads");

/** @typedef {{ bytes: Uint8Array, resolveFrom: string }} Order */

/** @type {{ parentPort: typeof threads.parentPort, workerData: Order }} */
const thread = threads;
const { parentPort, workerData } = thread;
const bytes = Buffer.from(workerData.bytes);

/** @type {(name: "heic-convert") => typeof import("heic-convert")} */
const load = createRequire(workerData.resolveFrom);

const converting = load("heic-convert")({ buffer: bytes, format: "JPEG", quality: 0.92 });
void converting.then((jpeg) => parentPort?.postMessage(jpeg));
