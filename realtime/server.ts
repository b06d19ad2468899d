import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocketServer } from "ws";
import { limits } from "~/platform/limits";
import { log } from "~/platform/log.server";
import { addGauge, scrape } from "~/platform/metrics.server";
import type { Runtime } from "~/platform/runtime.server";
import { subprotocols } from "./frames";
import { Gateway } from "./gateway";
import { startLivePath } from "./live-path";
import { createMetrics } from "./metrics";

const drainMilliseconds = 5000;

interface Answer {
  status: number;
  headers?: Record<string, string>;
  body?: string;
}

/** Serves STOMP over WebSocket at `/ws` until `stop` is called. */
export async function startRealtime(runtime: Runtime) {
  const { settings } = runtime;
  const metrics = createMetrics(settings);
  const gateway: Gateway = new Gateway(runtime, metrics, () => live.getPosition());
  const live = await startLivePath(settings, metrics, (event) => gateway.deliver(event));
  addGauge(metrics.registry, "sockets", "Open WebSockets", () => gateway.size);

  async function answer({ url, headers }: IncomingMessage): Promise<Answer> {
    if (url === "/healthz") return { status: 200, body: "ok" };
    if (url === "/readyz") return (await live.isReady()) ? { status: 200, body: "ok" } : { status: 503 };
    return url === "/metrics" ? scrape(metrics.registry, settings, headers.authorization) : { status: 404 };
  }

  const server = createServer((request, response) => {
    void answer(request).then(({ status, headers, body }) => response.writeHead(status, headers).end(body));
  });
  const sockets = new WebSocketServer({
    server,
    path: "/ws",
    // Several frames may share a message. Each is held to its own limit, with an answer that names it.
    maxPayload: limits.frameBytes * 16,
    handleProtocols: (offered) => subprotocols.find((each) => offered.has(each)) ?? false,
  });
  sockets.on("connection", (socket) => gateway.accept(socket));
  // Node's backlog of 511 would leave most of a crowd that comes back at once to TCP's slow retries.
  await once(server.listen({ port: settings.realtimePort, host: settings.host, backlog: 4096 }), "listening");

  const timers = [
    setInterval(() => void gateway.keepAlive(), 1000),
    setInterval(() => {
      gateway
        .closeExpired()
        .catch((error: unknown) => log.warn({ error }, "Could not check for ended sessions."));
    }, 60_000),
  ];

  return {
    async stop(): Promise<void> {
      timers.forEach(clearInterval);
      const closed = Promise.all([once(server.close(), "close"), once(sockets, "close")]);
      sockets.close();
      await Promise.race([
        gateway.drain().then(() => closed),
        sleep(drainMilliseconds, null, { ref: false }),
      ]);

      for (const socket of sockets.clients) socket.terminate();
      server.closeAllConnections();
      await Promise.all([closed, live.stop()]);
    },
  };
}
