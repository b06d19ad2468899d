// Runs in a thread of its own: the library works for seconds on a large file without a pause.
const { createRequire } = process.getBuiltinModule("node:module");
const threads = process.getBuiltinModule("node:worker_threads");

/** @typedef {{ bytes: Uint8Array, resolveFrom: string }} Order */

/** @type {{ parentPort: typeof threads.parentPort, workerData: Order }} */
const thread = threads;
const { parentPort, workerData } = thread;
const bytes = Buffer.from(workerData.bytes);

/** @type {(name: "read-excel-file/node") => typeof import("read-excel-file/node").default} */
const load = createRequire(workerData.resolveFrom);

void load("read-excel-file/node")(bytes).then((sheets) => parentPort?.postMessage(sheets));
