import fc from "fast-check";
import getPort from "get-port";
import { expect, test, vi } from "vitest";
import { messages } from "~db/schema/chats";
import { sendMessage } from "~/features/chats/send-message.server";
import { destinations } from "~/platform/live/topics";
import { getRuntime } from "~/platform/runtime.server";
import { readMetrics } from "../test/servers/tramite";
import { awkwardJson, awkwardText } from "../test/support/awkward";
import { aCase } from "../test/support/cases";
import { frame, openSocket } from "../test/support/frames";
import { aStaffMember, db } from "../test/support/people";
import { connectStomp, eventually, serveRealtime } from "../test/support/stomp";
import { startRealtime } from "./server";

const metricsToken = "a-token-for-the-metrics";
const originOf = (url) => new URL(url.replace("ws", "http")).origin;

test("its metrics count sockets, events and refusals, for the holder of the token alone", async () => {
  const { adviser, customer, chatId } = await aCase();
  const [url, closedUrl] = [await serveRealtime({ metricsToken }), await serveRealtime()];
  const received = await (await connectStomp(url, adviser)).subscribe(destinations.messages(chatId));
  await connectStomp(url, { token: "forged" });
  await sendMessage(customer, { chatId, value: "Hola" });

  await eventually(async () => {
    const metrics = await readMetrics(originOf(url), metricsToken);
    expect(received).toHaveLength(1);
    expect(metrics).toMatchObject({
      sockets: 1,
      outbox_backlog: 0,
      live_backlog: 0,
      'socket_refusals_total{code="input.unauthenticated"}': 1,
    });
    expect(metrics.live_lag_seconds_count).toBeGreaterThan(0);
  });
  const statusAt = async (each) => (await fetch(`${originOf(each)}/metrics`)).status;
  expect([await statusAt(url), await statusAt(closedUrl)]).toEqual([401, 404]);
});

test("stopping finishes the frames that it has taken, and tells clients that it is a restart", async () => {
  const { customer, chatId } = await aCase();
  const runtime = getRuntime();
  const realtimePort = await getPort({ host: "127.0.0.1" });
  const server = await startRealtime({ ...runtime, settings: { ...runtime.settings, realtimePort } });
  const socket = await openSocket({ socketUrl: `ws://127.0.0.1:${realtimePort}/ws` }, customer);

  const send = (receipt) =>
    frame("SEND", { destination: destinations.send, receipt }, JSON.stringify({ chatId, value: "Hola" }));
  socket.send([1, 2, 3].map(send).join(""));
  await new Promise((resolve) => socket.once("message", resolve));
  await server.stop();

  expect((await socket.closed)[0]).toBe(1012);
  expect([socket.heard.match(/RECEIPT/g).length, await db.$count(messages)]).toEqual([3, 3]);
});

test("clients that subscribe at once share their queries", async () => {
  const [socketUrl, user] = [await serveRealtime(), await aStaffMember()];
  const sockets = await Promise.all(Array.from({ length: 200 }, () => openSocket({ socketUrl }, user)));
  const queries = vi.spyOn(db.$client, "unsafe");

  for (const socket of sockets)
    socket.send(
      frame("SUBSCRIBE", { id: 1, destination: destinations.changes, "last-position": 0, receipt: 1 }),
    );
  await eventually(() => expect(sockets.every(({ heard }) => heard.includes("RECEIPT"))).toBe(true));
  const count = queries.mock.calls.length;
  queries.mockRestore();
  expect(count).toBeGreaterThan(0);
  expect(count).toBeLessThan(40);
});

test(
  "no frame, however odd, is an unexpected error, and the gateway serves on",
  { timeout: 600_000 },
  async () => {
    const { adviser, customer, chatId } = await aCase();
    const socketUrl = await serveRealtime();
    const witness = await (await connectStomp(socketUrl, customer)).subscribe(destinations.messages(chatId));

    const known = [
      destinations.send,
      destinations.changes,
      destinations.messages(chatId),
      destinations.chats(adviser.id),
    ];
    const destination = fc.oneof(
      fc.constantFrom(...known),
      awkwardText.map(destinations.messages),
      awkwardText,
    );
    const names = fc.constantFrom(
      "id",
      "receipt",
      "last-position",
      "ack",
      "content-length",
      "heart-beat",
      "accept-version",
      "__proto__",
    );
    const headers = fc
      .tuple(destination, fc.dictionary(names, awkwardText, { maxKeys: 3 }))
      .map(([destination, more]) => ({ destination, ...more }));
    const fields = fc.dictionary(
      fc.constantFrom("chatId", "value", "clientKey", "internal", "quotedId", "file"),
      awkwardJson,
      { maxKeys: 3 },
    );
    const body = fc.oneof(
      awkwardText,
      fields.map((each) => JSON.stringify({ chatId, value: "Hola", ...each })),
    );
    const command = fc.constantFrom(
      "SEND",
      "SEND",
      "SUBSCRIBE",
      "SUBSCRIBE",
      "UNSUBSCRIBE",
      "CONNECT",
      "ACK",
      "BEGIN",
      "",
    );
    const send = body.map((text) => frame("SEND", { destination: destinations.send }, text));
    const chunk = fc.oneof(
      send,
      fc.tuple(command, headers, body).map((parts) => frame(...parts)),
      fc.uint8Array({ maxLength: 200 }),
    );

    await fc.assert(
      fc.asyncProperty(fc.array(chunk, { minLength: 1, maxLength: 3 }), async (chunks) => {
        const socket = await openSocket({ socketUrl }, adviser);
        for (const each of chunks) socket.send(each);
        socket.send(`\0${frame("DISCONNECT", {})}`);
        // A parser that is waiting for a promised length takes that as a body. A frame that is too large ends it anyway.
        setTimeout(() => socket.send("a".repeat(70_000)), 100);
        await socket.closed;
        expect(socket.heard).not.toContain("input.unexpected");
      }),
      { numRuns: Number(process.env.FUZZ_RUNS ?? 150) },
    );

    await sendMessage(adviser, { chatId, value: "Sigo aquí" });
    await eventually(() => expect(witness.at(-1)?.body).toBe("Sigo aquí"));
  },
);
