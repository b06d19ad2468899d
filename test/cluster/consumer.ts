import stompit from "stompit";
import { destinations } from "~/platform/live/topics";
import { brokerLogin } from "../servers/artemis";
import { host, waitUntil } from "../servers/program";

/** A back-end program with a durable subscription on the broker to each of some chats. */
export async function startConsumer({ artemis }, chats) {
  const feeds = chats.map((chat) => ({ chats: [chat], holdsOwn: true, position: 0, received: [] }));
  let isSubscribed = false;

  function connect() {
    const connectHeaders = { ...brokerLogin, "client-id": "consumer", "heart-beat": "5000,0" };
    const client = stompit.connect(
      { host, port: artemis.port, connectHeaders, heartbeatOutputMargin: 2500 },
      (error) => {
        if (error) return;
        for (const feed of feeds) subscribe(client, feed);
        client.send({ destination: "/topic/unheard" }, { onReceipt: () => (isSubscribed = true) }).end("");
      },
    );
    client.on("error", () => setTimeout(connect, 500));
  }

  function subscribe(client, feed) {
    const [{ id: chatId }] = feed.chats;
    const headers = {
      destination: destinations.messages(chatId),
      ack: "client-individual",
      "durable-subscription-name": chatId,
    };
    client.subscribe(headers, (error, message) => {
      if (error) return;
      message.readString("utf8", (failure, body) => {
        if (failure) return;
        // The broker gives a message again when it was killed before it had noted the acknowledgement.
        const position = Number(message.headers.position);
        if (position > feed.position) feed.received.push({ id: JSON.parse(body).id, chatId });
        feed.position = Math.max(position, feed.position);
        client.ack(message);
      });
    });
  }

  connect();
  await waitUntil("the consumer's subscriptions", () => isSubscribed);
  return { user: { isStaff: true, chats }, feeds, listedChatIds: new Set() };
}
