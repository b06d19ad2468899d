import { Client } from "@stomp/stompjs";
import getPort from "get-port";
import { onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { getRuntime } from "~/platform/runtime.server";
import { startRealtime } from "../../realtime/server";

export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });

/** Runs the realtime server in this process until the test ends, and answers its address. */
export async function serveRealtime(moreSettings = {}) {
  const runtime = getRuntime();
  const realtimePort = await getPort({ host: "127.0.0.1" });
  const server = await startRealtime({
    ...runtime,
    settings: { ...runtime.settings, realtimePort, ...moreSettings },
  });
  onTestFinished(() => server.stop());
  return `ws://127.0.0.1:${realtimePort}/ws`;
}

/** A real stompjs client. It resolves once the server has answered its CONNECT, either way. */
export async function connectStomp(url, user, options = {}) {
  const socket = { errors: [], isClosed: false, client: null, subscribe };
  const client = new Client({
    webSocketFactory: () => new WebSocket(url, ["v12.stomp"]),
    connectHeaders: {
      login: "guest",
      passcode: "guest",
      ...(user && { Authorization: `Bearer ${user.token}` }),
    },
    reconnectDelay: 0,
    onStompError: (frame) => socket.errors.push(frame.headers),
    onWebSocketClose: () => (socket.isClosed = true),
    ...options,
  });
  socket.client = client;

  /** Answers the list that its messages will be added to, once the server has accepted or refused it. */
  async function subscribe(destination, headers = {}) {
    const received = [];
    const receipt = crypto.randomUUID();
    let isAccepted = false;
    client.watchForReceipt(receipt, () => (isAccepted = true));
    const keep = (message) => received.push({ ...JSON.parse(message.body), headers: message.headers });
    client.subscribe(destination, keep, { ...headers, receipt });
    await vi.waitUntil(() => isAccepted || socket.isClosed, { timeout: 30_000, interval: 5 });
    return received;
  }

  onTestFinished(() => client.deactivate({ force: true }));
  client.activate();
  await vi.waitUntil(() => client.connected || socket.isClosed, { timeout: 30_000, interval: 5 });
  return socket;
}
