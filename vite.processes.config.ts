import { defineConfig } from "vite";
import { alias, inlineDependencies } from "./vite.shared";

/** Builds everything that is not the Remix app: the command, and each process that it starts. */
export default defineConfig({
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
        // remix-serve is CommonJS, and reads `require.cache`.
        intro: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);',
      },
      external: ["fsevents"],
    },
  },
});
