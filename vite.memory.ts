/** What keeps a server's memory small. `npm run bench -- memory` weighs the result. */
import type { Plugin } from "vite";

const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** V8 keeps a file's source, and at two bytes a character if any one of them is beyond Latin-1. */
export const keepSourceInLatin1 = (): Plugin => ({
  name: "keep-source-in-latin-1",
  apply: "build",
  generateBundle(_options, bundle) {
    for (const chunk of Object.values(bundle))
      if (chunk.type === "chunk") chunk.code = chunk.code.replace(/[\u0100-\uffff]/g, escape);
  },
});

/** Remix asks for undici only under single fetch, but bundling would make that an import at every start. */
export const leaveUndiciUnloaded = (): Plugin => ({
  name: "leave-undici-unloaded",
  apply: "build",
  enforce: "pre",
  transform: (code, id) =>
    id.endsWith("/@remix-run/node/dist/globals.js") ? code.replace('require("undici")', "{}") : null,
});
