import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vite";
import { alias, inlineDependencies, serverPlugins } from "./vite.shared";

/** Puts a function of ours where one of Remix's files calls another. */
function replaceCall(remixFile: string, theirs: string, ourFile: string, ours: string): Plugin {
  const path = JSON.stringify(fileURLToPath(new URL(ourFile, import.meta.url)));
  return {
    name: `call-${ours}`,
    enforce: "pre",
    transform(code, id) {
      if (id.startsWith("\0") || !id.endsWith(`/@remix-run/${remixFile}`)) return null;
      if (!code.includes(theirs)) this.error(`Remix no longer calls ${theirs}.`);
      return code.replaceAll(theirs, () => `require(${path}).${ours}`);
    },
  };
}

/** Builds everything that is not the Remix app: the command, and each process that it starts. */
export default defineConfig({
  plugins: [
    // remix-serve has no option for who handles a request, how a response is written, or how files are served.
    replaceCall(
      "serve/dist/cli.js",
      "express$1.createRequestHandler",
      "app/http/with-calls.server.ts",
      "withCalls(express$1.createRequestHandler)",
    ),
    replaceCall(
      "express/dist/server.js",
      "node.writeReadableStreamToWritable",
      "app/http/write-body.server.ts",
      "writeBody",
    ),
    replaceCall(
      "serve/dist/cli.js",
      'express__default["default"].static',
      "app/http/serve-assets.server.ts",
      "serveAssets",
    ),
    serverPlugins(),
  ],
  resolve: { alias },
  ssr: inlineDependencies,
  publicDir: false,
  build: {
    ssr: true,
    target: "node20",
    outDir: "build/processes",
    rollupOptions: {
      input: {
        cli: "cli/main.ts",
        develop: "cli/develop.ts",
        web: "cli/processes/web.ts",
        worker: "cli/processes/worker.ts",
        realtime: "cli/processes/realtime.ts",
      },
      // One flat folder, so that every chunk is equally far from the package's root.
      output: {
        chunkFileNames: "[name]-[hash].js",
        // remix-serve is CommonJS, and reads `require.cache`. html-to-text has a `process` of its own.
        intro:
          'const require = globalThis.process.getBuiltinModule("module").createRequire(import.meta.url);',
      },
      external: ["fsevents"],
    },
  },
});
