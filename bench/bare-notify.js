/** The floor of the live path: it passes each NOTIFY to a socket, with no log, no order and no access check. */
import postgres from "postgres";
import { WebSocketServer } from "ws";

/** @type {Map<string, import("ws").WebSocket>} */
const sockets = new Map();
const server = new WebSocketServer({ host: "127.0.0.1", port: Number(process.env.PORT) });
server.on("connection", (socket, { url = "" }) => sockets.set(url.slice(1), socket));

await postgres(process.env.DATABASE_URL ?? "").listen("bare", (payload) =>
  sockets.get(payload.slice(0, 36))?.send(payload),
);
process.on("disconnect", () => process.exit());
process.send?.("ready");
