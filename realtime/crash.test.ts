import { spawn } from "node:child_process";
import { once } from "node:events";
import getPort from "get-port";
import { expect, onTestFinished, test } from "vitest";
import { messages } from "~db/schema/chats";
import { eventLog } from "~db/schema/live";
import { sendMessage } from "~/features/chats/send-message.server";
import { destinations } from "~/platform/live/topics";
import { getRuntime } from "~/platform/runtime.server";
import { aCase } from "../test/support/cases";
import { clock } from "../test/support/clock";
import { db } from "../test/support/people";
import { connectStomp, eventually } from "../test/support/stomp";

const kills = 5;

test(
  "killing the realtime process under concurrent writers loses, doubles and reorders nothing",
  { timeout: 180_000 },
  async () => {
    // The process under test reads the real clock.
    clock.set(new Date());
    const { admin, adviser, customer, steps } = await aCase();
    const chatIds = steps.slice(0, 2).map(({ chat }) => chat.id);
    const port = await getPort({ host: "127.0.0.1" });
    const { databaseUrl, secret } = getRuntime().settings;
    const env = { DATABASE_URL: databaseUrl, SECRET: secret, REALTIME_PORT: `${port}`, LOG_LEVEL: "error" };

    let realtime;
    async function launch() {
      realtime = spawn(process.execPath, ["build/processes/realtime.js"], { env, stdio: "inherit" });
      await eventually(async () => expect((await fetch(`http://127.0.0.1:${port}/readyz`)).ok).toBe(true));
    }
    onTestFinished(() => void realtime.kill("SIGKILL"));
    await launch();

    // As a page does: on every connection, subscribe again from the last position seen.
    const feeds = chatIds.map((chatId) => ({ chatId, position: "0", received: [] }));
    const socket = await connectStomp(`ws://127.0.0.1:${port}/ws`, adviser, { reconnectDelay: 50 });
    socket.client.onConnect = () => {
      for (const feed of feeds) {
        const keep = ({ headers, body }) => {
          feed.position = headers.position;
          feed.received.push(JSON.parse(body).id);
        };
        socket.client.subscribe(destinations.messages(feed.chatId), keep, { "last-position": feed.position });
      }
    };
    socket.client.onConnect();

    let isWriting = true;
    onTestFinished(() => void (isWriting = false));
    const acknowledged = [];
    async function write(author, chatId) {
      while (isWriting) acknowledged.push((await sendMessage(author, { chatId, value: "Hola" })).id);
    }
    const writers = chatIds.flatMap((chatId) =>
      [customer, adviser, admin].map((author) => write(author, chatId)),
    );

    const countReceived = () => feeds.reduce((total, { received }) => total + received.length, 0);
    for (let round = 0; round < kills; round++) {
      const target = acknowledged.length + 15;
      await eventually(() => expect(countReceived()).toBeGreaterThan(target));
      realtime.kill("SIGKILL");
      await once(realtime, "exit");
      await launch();
    }
    isWriting = false;
    await Promise.all(writers);

    const stored = await db.select().from(messages).orderBy(messages.seq);
    expect(stored.map(({ id }) => id).sort()).toEqual(acknowledged.sort());
    const expected = chatIds.map((chatId) =>
      stored.filter((message) => message.chatId === chatId).map(({ id }) => id),
    );
    await eventually(() => expect(feeds.map(({ received }) => received)).toEqual(expected));

    const positions = (await db.select().from(eventLog).orderBy(eventLog.position)).map(
      ({ position }) => position,
    );
    expect(positions).toEqual(positions.map((_position, index) => index + 1));
  },
);
