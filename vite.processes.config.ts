import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vite";
import { trustInstanceof } from "./vite.drizzle";
import { memoiseRouter } from "./vite.router";
import { alias, inlineDependencies } from "./vite.shared";

/** remix-serve has no option for how a response is written. */
function replaceRemixWriter(): Plugin {
  const theirs = "node.writeReadableStreamToWritable";
  const ours = fileURLToPath(new URL("app/http/write-body.server.ts", import.meta.url));
  return {
    name: "replace-remix-writer",
    enforce: "pre",
    transform(code, id) {
      if (id.startsWith("\0") || !id.endsWith("/@remix-run/express/dist/server.js")) return null;
      if (!code.includes(theirs)) this.error(`Remix no longer calls ${theirs}.`);
      return code.replace(theirs, `require(${JSON.stringify(ours)}).writeBody`);
    },
  };
}

/** Builds everything that is not the Remix app: the command, and each process that it starts. */
export default defineConfig({
  plugins: [replaceRemixWriter(), memoiseRouter(), trustInstanceof()],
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
