// Runs in a thread of its own: these libraries work for seconds on a large file without a pause.
const { createRequire } = process.getBuiltinModule("node:module");
const threads = process.getBuiltinModule("node:worker_threads");

/** @typedef {{ bytes: Uint8Array, isWorkbook: boolean, encoding?: string | null, resolveFrom: string }} Order */

/** @type {{ parentPort: typeof threads.parentPort, workerData: Order }} */
const thread = threads;
const { parentPort, workerData } = thread;
const bytes = Buffer.from(workerData.bytes);

/**
 * @type {{
 *   (name: "chardet"): typeof import("chardet").default,
 *   (name: "iconv-lite"): typeof import("iconv-lite"),
 *   (name: "read-excel-file/node"): typeof import("read-excel-file/node").default,
 * }}
 */
const load = createRequire(workerData.resolveFrom);

async function unpack() {
  if (workerData.isWorkbook) return await load("read-excel-file/node")(bytes);
  return load("iconv-lite").decode(bytes, workerData.encoding ?? load("chardet").detect(bytes) ?? "utf8");
}

void unpack().then((result) => parentPort?.postMessage(result));
