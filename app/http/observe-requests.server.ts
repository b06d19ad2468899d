import { subscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import { log } from "~/platform/log.server";
import type { Settings } from "~/platform/settings.server";

export const clientAddressHeader = "x-tramite-client-address";

const quietPaths = /^\/(assets\/|healthz$|readyz$|metrics$)/;

type Observer = (labels: { method: string; status: number }, seconds: number) => void;

function canDecode(path: string): boolean {
  try {
    decodeURIComponent(path);
    return true;
  } catch {
    return false;
  }
}

/** remix-serve takes no middleware, so this listens to Node's HTTP server directly. */
export function observeRequests({ trustProxy }: Settings, observe: Observer): { drain(): Promise<void> } {
  const unanswered = new Set<ServerResponse>();
  let isDraining = false;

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

    // No `Request` can be made with this method, which Remix would report as an error of ours.
    if (request.method === "TRACE") request.method = "UNSUPPORTED";

    // The query is left out because it can hold a one-time token or a person's name.
    const [path = ""] = (request.url ?? "").split("?");
    // Express would answer this in English by itself. Escaped, it is an address like any other that leads nowhere.
    if (!canDecode(path)) request.url = path.replaceAll("%", "%25");

    const started = performance.now();
    unanswered.add(response);
    if (isDraining) response.shouldKeepAlive = false;
    response.once("close", () => {
      unanswered.delete(response);
      const milliseconds = Math.round(performance.now() - started);
      const labels = { method: request.method ?? "", status: response.statusCode };
      const isQuiet = quietPaths.test(path);
      log[isQuiet ? "debug" : "info"]({ ...labels, path, milliseconds }, "request");
      if (!isQuiet) observe(labels, milliseconds / 1000);
    });
  });

  return {
    /** Ends each connection after its answer. One that is open may bring a last request, which is answered too. */
    async drain() {
      isDraining = true;
      for (const response of unanswered) response.shouldKeepAlive = false;
      while (unanswered.size > 0) await Promise.all([...unanswered].map((each) => once(each, "close")));
    },
  };
}
