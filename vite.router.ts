import type { Plugin } from "vite";

const routerFile = /\/@remix-run\/router\/dist\/router(\.cjs)?\.js$/;

const replacements: [theirs: string, ours: string][] = [
  [
    "let branches = flattenRoutes(routes);\n  rankRouteBranches(branches);",
    "let branches = branchesFor(routes, decodePath(pathname));",
  ],
  ["= compilePath(pattern.path,", "= compileOnce(pattern.path,"],
];

// Both stay small: they are keyed by what the route table says, and never by what a visitor asks for.
const memories = `
const rankedTables = new WeakMap();
const firstSegment = (path) => path.split("/").find(Boolean)?.toLowerCase() ?? "";
const isPlainWord = (segment) => /^[a-z-]+$/.test(segment);

function rankBySegment(routes) {
  const branches = flattenRoutes(routes);
  rankRouteBranches(branches);
  const segments = branches.map(({ path }) => firstSegment(path));
  const mayMatch = (word) => branches.filter((_, index) => segments[index] === word || !isPlainWord(segments[index]));
  return { branches, bySegment: new Map(segments.filter(isPlainWord).map((word) => [word, mayMatch(word)])) };
}

function branchesFor(routes, pathname) {
  if (!rankedTables.has(routes)) rankedTables.set(routes, rankBySegment(routes));
  const { branches, bySegment } = rankedTables.get(routes);
  return bySegment.get(firstSegment(pathname)) ?? branches;
}

const compiledPaths = [new Map(), new Map(), new Map(), new Map()];
function compileOnce(path, caseSensitive = false, end = true) {
  const compiled = compiledPaths[(caseSensitive ? 2 : 0) + (end ? 1 : 0)];
  if (!compiled.has(path)) compiled.set(path, compilePath(path, caseSensitive, end));
  return compiled.get(path);
}
`;

export function memoiseRouterSource(source: string): string {
  const patched = replacements.reduce((code, [theirs, ours]) => {
    if (!code.includes(theirs)) throw new Error(`The router no longer says: ${theirs}`);
    return code.replace(theirs, ours);
  }, source);
  return patched + memories;
}

/**
 * For each match, the router ranks the whole route table, compiles its paths anew and tries each one. Here both are
 * remembered, and only routes that could have the address's first segment are tried. That is safe while a table
 * never gains routes, so `v3_lazyRouteDiscovery` must stay off.
 */
export function memoiseRouter(): Plugin {
  let isPatched = false;
  return {
    name: "memoise-router",
    apply: "build",
    enforce: "pre",
    transform(code, id) {
      if (id.startsWith("\0") || !routerFile.test(id)) return null;
      isPatched = true;
      return memoiseRouterSource(code);
    },
    generateBundle() {
      if (!isPatched) this.error("The router is no longer in the file that this plugin patches.");
    },
  };
}
