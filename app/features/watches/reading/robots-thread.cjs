// Runs in a thread of its own: the parser's work grows with a file's agents times its rules.
const { createRequire } = process.getBuiltinModule("node:module");
const threads = process.getBuiltinModule("node:worker_threads");

/** @typedef {{ content: string, address: string, agent: string, resolveFrom: string }} Order */

/** @type {{ parentPort: typeof threads.parentPort, workerData: Order }} */
const thread = threads;
const { content, address, agent, resolveFrom } = thread.workerData;

/** @type {(name: "robots-parser") => typeof import("robots-parser").default} */
const load = createRequire(resolveFrom);

thread.parentPort?.postMessage(load("robots-parser")(address, content).isAllowed(address, agent));
