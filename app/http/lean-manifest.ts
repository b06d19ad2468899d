/**
 * Every page loads Remix's list of all routes, half of which is each route's imports. A browser needs only those of
 * the page that it opens, so the build leaves them out of the list, and each page names its own.
 */
import type { EntryContext } from "@remix-run/node";

type Manifest = EntryContext["manifest"];

export function withoutImports(manifest: Manifest): Manifest {
  const routes = Object.entries(manifest.routes).map(
    ([id, route]) => [id, { ...route, imports: undefined }] as const,
  );
  return { ...manifest, routes: Object.fromEntries(routes) };
}

/** For the very end of the body, where React allows what it did not draw. */
export function preloadLinks({ manifest, staticHandlerContext }: EntryContext): string {
  const imports = staticHandlerContext.matches.flatMap(
    ({ route }) => manifest.routes[route.id]?.imports ?? [],
  );
  return [...new Set(imports)].map((path) => `<link rel="modulepreload" href="${path}">`).join("");
}
