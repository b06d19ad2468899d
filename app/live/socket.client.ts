import { Client, TickerStrategy, type IMessage } from "@stomp/stompjs";
import { restartCode } from "~/platform/live/topics";

interface Listener {
  destination: string;
  /** The last position it has seen. It is moved on with each message. */
  position: number;
  onMessage(body: unknown, position: number): void;
  /** What it missed cannot be replayed, or it may listen no longer. Either way the page is out of date. */
  onStale(): void;
}

const reconnectMilliseconds = 2000;
const listeners = new Map<string, Listener>();
let nextId = 0;

/** One socket for the whole tab. stompjs reconnects by itself, but never subscribes again. */
const client = new Client({
  heartbeatIncoming: 20_000,
  heartbeatOutgoing: 20_000,
  heartbeatStrategy: TickerStrategy.Worker,
  connectionTimeout: 10_000,
  discardWebsocketOnCommFailure: true,
  // The jitter keeps every tab from coming back in the same instant after a restart.
  reconnectDelay: reconnectMilliseconds + Math.random() * 1000,
  beforeConnect: authenticate,
  onConnect: () => listeners.forEach((listener, id) => open(id, listener)),
  // Someone who was signed out, locked or deactivated must not keep their screen until the next reconnection.
  onWebSocketClose: ({ wasClean, code }: CloseEvent) =>
    void (wasClean && code !== restartCode && fetchGrant()),
  onStompError({ headers: { subscription = "" } }) {
    // Asking again for a refused subscription would be refused again, for ever.
    listeners.get(subscription)?.onStale();
    listeners.delete(subscription);
  },
});

async function fetchGrant(): Promise<{ token: string; url: string } | "signedOut" | null> {
  const response = await fetch("/api/auth/socket-token").catch(() => null);
  if (response?.ok)
    return response.json().catch(() => null) as Promise<{ token: string; url: string } | null>;
  if (response?.status !== 401) return null;
  listeners.forEach((listener) => listener.onStale());
  return "signedOut";
}

/** It must not throw: stompjs would stop reconnecting. */
async function authenticate(): Promise<void> {
  for (;;) {
    const grant = await fetchGrant();
    if (grant === "signedOut") return client.deactivate();
    if (grant)
      return client.configure({
        brokerURL: grant.url,
        connectHeaders: { Authorization: `Bearer ${grant.token}` },
      });
    await new Promise((resolve) => setTimeout(resolve, reconnectMilliseconds));
  }
}

function open(id: string, listener: Listener): void {
  function receive({ headers, body }: IMessage): void {
    listener.position = Number(headers.position);
    if (headers.reload) listener.onStale();
    else listener.onMessage(JSON.parse(body), listener.position);
  }
  client.subscribe(listener.destination, receive, { id, "last-position": `${listener.position}` });
}

/** Listens until the returned function is called. */
export function listen(listener: Listener): () => void {
  const id = `${nextId++}`;
  listeners.set(id, listener);
  if (client.connected) open(id, listener);
  else if (!client.active) client.activate();

  return () => {
    if (listeners.delete(id) && client.connected) client.unsubscribe(id);
  };
}
