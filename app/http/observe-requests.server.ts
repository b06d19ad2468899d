import { subscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import { log } from "~/platform/log.server";
import type { Settings } from "~/platform/settings.server";

export const clientAddressHeader = "x-tramite-client-address";

const quietPaths = /^\/(assets\/|healthz$|readyz$)/;

/** remix-serve takes no middleware, so this listens to Node's HTTP server directly. */
export function observeRequests({ trustProxy }: Settings): { drain(): Promise<void> } {
  const unanswered = new Set<ServerResponse>();

  subscribe("http.server.request.start", (message) => {
    const { request, response } = message as { request: IncomingMessage; response: ServerResponse };
    // The proxy appends the address it saw. Entries before that one are the client's own word.
    const forwarded =
      trustProxy &&
      String(request.headers["x-forwarded-for"] ?? "")
        .split(",")
        .at(-1)
        ?.trim();
    request.headers[clientAddressHeader] = forwarded || request.socket.remoteAddress;

    // The query is left out because it can hold a one-time token or a person's name.
    const [path = ""] = (request.url ?? "").split("?");
    const started = performance.now();
    unanswered.add(response);
    response.once("close", () => {
      unanswered.delete(response);
      const milliseconds = Math.round(performance.now() - started);
      const entry = { method: request.method, path, status: response.statusCode, milliseconds };
      log[quietPaths.test(path) ? "debug" : "info"](entry, "request");
    });
  });

  return { drain: async () => void (await Promise.all([...unanswered].map((each) => once(each, "close")))) };
}
