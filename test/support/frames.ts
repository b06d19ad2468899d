import { once } from "node:events";
import { WebSocket } from "ws";

export const frame = (command, headers, body = "") =>
  `${[command, ...Object.entries(headers).map(([name, value]) => `${name}:${value}`)].join("\n")}\n\n${body}\0`;

/** A socket that has signed in, and keeps all that it is sent. */
export async function openSocket({ socketUrl }, { token }) {
  const socket = Object.assign(new WebSocket(socketUrl), { heard: "" });
  socket.on("message", (data) => (socket.heard += data));
  socket.closed = once(socket, "close");
  await once(socket, "open");
  socket.send(frame("CONNECT", { "accept-version": "1.2", Authorization: `Bearer ${token}` }));
  await once(socket, "message");
  return socket;
}
