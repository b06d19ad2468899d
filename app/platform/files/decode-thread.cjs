// Runs in a thread of its own: the detector works for seconds on a large file without a pause.
const { createRequire } = process.getBuiltinModule("node:module");
const threads = process.getBuiltinModule("node:worker_threads");

/** @typedef {{ bytes: Uint8Array, encoding?: string | null, resolveFrom: string }} Order */

/** @type {{ parentPort: typeof threads.parentPort, workerData: Order }} */
const thread = threads;
const { parentPort, workerData } = thread;
const bytes = Buffer.from(workerData.bytes);

/**
 * @type {{
 *   (name: "jschardet"): typeof import("jschardet"),
 *   (name: "iconv-lite"): typeof import("iconv-lite"),
 * }}
 */
const load = createRequire(workerData.resolveFrom);

// Given every encoding to choose from, a detector takes a list of Spanish names for Polish.
const includeEncodings = ["utf-8", "utf-16", "windows-1252"];

const { encoding } = load("jschardet").chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length });
parentPort?.postMessage(load("iconv-lite").decode(bytes, workerData.encoding ?? encoding ?? "utf8"));
