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
 *   (name: "jschardet"): typeof import("jschardet"),
 *   (name: "iconv-lite"): typeof import("iconv-lite"),
 *   (name: "read-excel-file/node"): typeof import("read-excel-file/node").default,
 * }}
 */
const load = createRequire(workerData.resolveFrom);

// Given every encoding to choose from, a detector takes a list of Spanish names for Polish.
const includeEncodings = ["utf-8", "utf-16", "windows-1252"];

async function unpack() {
  if (workerData.isWorkbook) return await load("read-excel-file/node")(bytes);
  const { encoding } = load("jschardet").chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length });
  return load("iconv-lite").decode(bytes, workerData.encoding ?? encoding ?? "utf8");
}

void unpack().then((result) => parentPort?.postMessage(result));
