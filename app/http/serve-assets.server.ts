import { existsSync, readdirSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import serveCompressed from "express-static-gzip";

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/** Takes the place of `express.static` in remix-serve, to send the copies that the build has compressed. */
export function serveAssets(folder: string, caching: { immutable?: boolean; maxAge: string }): Middleware {
  const names = new Set(existsSync(folder) ? readdirSync(folder) : []);
  const serve = serveCompressed(folder, {
    enableBrotli: true,
    orderPreference: ["br"],
    index: false,
    serveStatic: caching,
  });

  return (request, response, next) => {
    const [, firstName = ""] = (request.url ?? "").split(/[/?]/, 2);
    // Without this, every page and call would first be looked for on disk.
    if (names.has(firstName) && ["GET", "HEAD"].includes(request.method ?? ""))
      serve(request, response, next);
    else next();
  };
}
