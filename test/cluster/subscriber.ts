import { Client } from "@stomp/stompjs";
import { WebSocket } from "ws";
import { destinations } from "~/platform/live/topics";
import { waitUntil } from "../servers/program";

/** A user's open page. After every drop it goes to the other gateway, and subscribes from where it had got to. */
export async function startSubscriber({ machines, sql }, user, turn, replays) {
  const [{ position }] = await sql`select coalesce(max(position), 0) as position from event_log`;
  const aFeed = (destination, about) => ({ destination, position, received: [], ...about });
  const feeds = [
    ...user.chats.map((chat) => aFeed(destinations.messages(chat.id), { chats: [chat], holdsOwn: true })),
    aFeed(destinations.incomingMessages(user.id), { chats: user.chats, holdsOwn: false }),
  ];
  const listedChatIds = new Set();
  const unanswered = new Set();

  const client = new Client({
    webSocketFactory: () =>
      new WebSocket(machines[turn++ % machines.length].realtime.socketUrl, ["v12.stomp"]),
    connectHeaders: { Authorization: `Bearer ${user.token}` },
    reconnectDelay: 300,
    connectionTimeout: 10_000,
    onWebSocketClose: () => unanswered.forEach((settle) => settle(false)),
    onConnect() {
      for (const feed of feeds) {
        const keep = ({ headers, body }) => {
          const { id, chatId } = JSON.parse(body);
          feed.position = headers.position;
          feed.received.push({ id, chatId });
        };
        client.subscribe(feed.destination, keep, replays ? { "last-position": feed.position } : {});
      }
      client.subscribe(destinations.chats(user.id), ({ body }) => listedChatIds.add(JSON.parse(body).id));
    },
  });
  client.activate();
  await waitUntil("a socket", () => client.connected);

  /** Answers whether its receipt came. */
  const send = (message) =>
    new Promise((resolve) => {
      if (!client.connected) return resolve(false);
      const settle = (isReceipted) => unanswered.delete(settle) && resolve(isReceipted);
      unanswered.add(settle);
      const receipt = crypto.randomUUID();
      client.watchForReceipt(receipt, () => settle(true));
      client.publish({ destination: destinations.send, body: JSON.stringify(message), headers: { receipt } });
    });

  return { user, feeds, listedChatIds, send };
}
