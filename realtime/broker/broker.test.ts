import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { eventLog } from "~db/schema/live";
import { markChatRead } from "~/features/chats/mark-read.server";
import { sendMessage } from "~/features/chats/send-message.server";
import { getLogPosition } from "~/platform/live/publish.server";
import { aCase } from "../../test/support/cases";
import { db } from "../../test/support/people";
import { eventually } from "../../test/support/stomp";
import { readLog, stampOutbox } from "../event-log";
import { startFeed } from "../feed";
import { BrokerClient } from "./client";
import { readFeedFrame, toConsumerFrames, toFeedFrame } from "./frames";

test("consumers get each message once, as staff see it, and each user's topics under that user's id", async () => {
  const { admin, adviser, customer, chatId } = await aCase();
  await stampOutbox(db);
  const before = await getLogPosition(db);
  await sendMessage(customer, { chatId, value: "¿Ñandú?" });
  await markChatRead(adviser, { chatId });
  await stampOutbox(db);

  const events = await readLog(db, before);
  const frames = events.flatMap(toConsumerFrames);
  const on = (topic) =>
    frames
      .filter(({ headers }) => headers.destination === `/topic/${topic}`)
      .map(({ body }) => JSON.parse(body));
  expect(on(`messages/${chatId}`)).toMatchObject([{ body: "¿Ñandú?", internal: false }]);
  expect(on("messages/read")).toEqual([{ chatId, userId: adviser.id }]);
  expect([adviser, admin, customer].map(({ id }) => on(`notifications/messages/${id}`).length)).toEqual([
    1, 1, 0,
  ]);
  expect(on(`chats/${adviser.id}`)).toMatchObject([{ unreadCount: 1 }, { unreadCount: 0 }]);

  expect(readFeedFrame(toFeedFrame("/topic/feed", events).body)).toEqual(events);
  expect(["", "{", "[{}]", "null"].flatMap(readFeedFrame)).toEqual([]);
});

test("the feed passes over what the broker repeats, and fills what it drops from the log", async () => {
  const delivered = [];
  const feed = await startFeed(db, ({ position }) => delivered.push(position));
  onTestFinished(feed.stop);
  const logged = [1, 2, 3, 4].map((position) => ({
    position,
    topic: "changes",
    payload: {},
    recipients: [],
  }));
  const [first, , , fourth] = await db.insert(eventLog).values(logged).returning();

  for (const event of [first, first, fourth, first]) feed.offer(event, "broker");
  await eventually(() => expect(delivered).toEqual([1, 2, 3, 4]));
});

// Artemis sends some of its errors in this form, on which stompit throws where nothing can catch it.
test.each(["CONNECT", "SEND"])(
  "an ERROR with a text body, in answer to %s, only ends the connection",
  async (command) => {
    const error = "ERROR\nmessage:Not allowed\ncontent-type:text/plain\ncontent-length:2\n\nNo\0";
    const server = createServer((socket) => {
      socket.on("error", () => undefined);
      socket.on("data", (frame) => {
        if (`${frame}`.startsWith(command)) socket.write(error);
        else if (`${frame}`.startsWith("CONNECT")) socket.write("CONNECTED\nversion:1.2\n\n\0");
      });
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());

    const client = new BrokerClient(new URL(`stomp://127.0.0.1:${server.address().port}`));
    const sending = client
      .signIn()
      .then(() => client.send([{ headers: { destination: "/topic/a" }, body: "{}" }]));
    await expect(sending).rejects.toThrow("Not allowed");
    await expect(client.ended).rejects.toThrow("Not allowed");
  },
);
