// Runs in a thread of its own: these libraries work for seconds on a large file without a pause.
const { createRequire } = process.getBuiltinModule("node:module");
const { parentPort, workerData } = process.getBuiltinModule("node:worker_threads");

const load = createRequire(workerData.resolveFrom);
const bytes = Buffer.from(workerData.bytes);

async function unpack() {
  if (workerData.isWorkbook) return await load("read-excel-file/node")(bytes);
  return load("iconv-lite").decode(bytes, load("chardet").detect(bytes));
}

void unpack().then((result) => parentPort?.postMessage(result));
