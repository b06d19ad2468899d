import { once } from "node:events";
import { createServer } from "node:http";
import { WebSocketServer } from "ws";
import { reachesDatabase } from "~/platform/health.server";
import { limits } from "~/platform/limits";
import { log } from "~/platform/log.server";
import type { Runtime } from "~/platform/runtime.server";
import { startBridge } from "./bridge";
import { subprotocols } from "./frames";
import { Gateway } from "./gateway";

/** Serves STOMP over WebSocket at `/ws` until `stop` is called. */
export async function startRealtime(runtime: Runtime) {
  const gateway: Gateway = new Gateway(runtime, () => bridge.getPosition());
  const bridge = await startBridge(runtime.db, (event) => gateway.deliver(event));

  async function statusOf(path: string | undefined): Promise<number> {
    if (path === "/healthz") return 200;
    if (path === "/readyz") return bridge.isHealthy() && (await reachesDatabase(runtime.db)) ? 200 : 503;
    return 404;
  }

  const server = createServer((request, response) => {
    void statusOf(request.url).then((status) => response.writeHead(status).end(status === 200 ? "ok" : ""));
  });
  const sockets = new WebSocketServer({
    server,
    path: "/ws",
    // Several frames may share a message. Each is held to its own limit, with an answer that names it.
    maxPayload: limits.frameBytes * 16,
    handleProtocols: (offered) => subprotocols.find((each) => offered.has(each)) ?? false,
  });
  sockets.on("connection", (socket) => gateway.accept(socket));
  await once(server.listen(runtime.settings.realtimePort, runtime.settings.host), "listening");

  const timers = [
    setInterval(() => gateway.keepAlive(), 1000),
    setInterval(() => {
      gateway
        .closeExpired()
        .catch((error: unknown) => log.warn({ error }, "Could not check for ended sessions."));
    }, 60_000),
  ];

  return {
    async stop(): Promise<void> {
      timers.forEach(clearInterval);
      for (const socket of sockets.clients) socket.terminate();
      server.close().closeAllConnections();
      await Promise.all([once(server, "close"), bridge.stop()]);
    },
  };
}
