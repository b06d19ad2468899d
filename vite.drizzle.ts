import type { Plugin } from "vite";

const theirs = "  if (!Object.prototype.hasOwnProperty.call(type, entityKind)) {";

/**
 * Drizzle asks what each piece of a query is, dozens of times. After `instanceof` says no, it climbs the prototypes in
 * case two copies of drizzle have met, which took a tenth of the server's time. A build holds one copy.
 */
export const trustInstanceof = (): Plugin => ({
  name: "trust-instanceof",
  apply: "build",
  enforce: "pre",
  transform(code, id) {
    if (!id.endsWith("/drizzle-orm/entity.js")) return null;
    if (!code.includes(theirs)) this.error(`Drizzle no longer says: ${theirs}`);
    return code.replace(theirs, `  return false;\n${theirs}`);
  },
});
