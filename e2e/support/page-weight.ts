import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const read = (path) => readFileSync(`build/client${path}`, "utf8");
const findAssets = (pattern) =>
  readdirSync("build/client/assets").flatMap((name) => (pattern.test(name) ? `/assets/${name}` : []));

export const kilobytesOf = (content) => gzipSync(content).length / 1000;

const weights = new Map();

export function weighAsset(path) {
  if (!weights.has(path)) weights.set(path, kilobytesOf(read(path)));
  return weights.get(path);
}

function withImports(paths) {
  const found = new Set(paths);
  // A set also visits what is added on the way. An `import(…)` waits until it is needed, and is not matched.
  for (const path of found)
    for (const [, name] of read(path).matchAll(/(?:from|import)"\.\/([^"]+\.js)"/g))
      found.add(`/assets/${name}`);
  return [...found];
}

/** Every route of the build that draws a page, with the gzipped kilobytes of script for a first visit to it. */
export function listBuiltPages() {
  const start = "window.__remixManifest=";
  const list = findAssets(/^manifest-.*\.js$/).find((path) => read(path).startsWith(start));
  const { entry, routes } = JSON.parse(read(list).slice(start.length, -1));
  const lineOf = (route) => (route ? [...lineOf(routes[route.parentId]), route] : []);

  return Object.values(routes)
    .filter(({ path, index, module }) => (path ?? index) && /as default\b/.test(read(module)))
    .map((route) => {
      const line = lineOf(route);
      const frame = line.map(({ id }) => /^routes\/(admin|app)\/frame$/.exec(id)?.[1]).find(Boolean);
      // A frame loads the socket as soon as it has hydrated.
      const socket = frame ? findAssets(/^socket\.client-.*\.js$/) : [];
      const files = withImports([list, entry.module, ...line.map(({ module }) => module), ...socket]);
      return {
        pattern: `/${line.flatMap(({ path }) => path || []).join("/")}`,
        area: { admin: "staff", app: "portal" }[frame] ?? "public",
        script: files.reduce((total, path) => total + weighAsset(path), 0),
      };
    });
}
