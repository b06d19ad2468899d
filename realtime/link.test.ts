import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { Link } from "./link";

async function aLink(heartbeat, options = {}) {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`, options);
  const [[socket]] = await Promise.all([once(server, "connection"), once(client, "open")]);
  onTestFinished(() => void (client.terminate(), server.close()));

  const drops = [];
  const link = new Link(socket, (reason) => drops.push(reason));
  if (heartbeat) link.agreeOnHeartbeat(heartbeat);
  const after = (seconds) => (link.keepAlive(Date.now() + seconds * 1000), [...drops]);
  return { link, socket, client, drops, after };
}

test("a client that never signs in, or stops its heartbeat, is dropped", async () => {
  const [anonymous, silent] = [await aLink(null), await aLink("20000,0")];
  expect([anonymous.after(5), anonymous.after(21)]).toEqual([[], ["anonymous"]]);
  expect([silent.after(25), silent.after(41)]).toEqual([[], ["silent"]]);
});

test("one that offers no heartbeat is pinged, and dropped if it does not answer", async () => {
  const { client, after } = await aLink("0,0", { autoPong: false });
  expect(after(31)).toEqual([]);
  await once(client, "ping");
  expect(after(62)).toEqual(["silent"]);
});

test("one that does not read is dropped when too much waits for it, or waits too long", async () => {
  const [flooded, stuck] = [await aLink("0,0"), await aLink("0,0")];
  const body = "a".repeat(50_000);
  for (const { client } of [flooded, stuck]) client.pause();

  while (flooded.link.isOpen) flooded.link.send("MESSAGE", {}, body);
  expect(flooded.drops).toEqual(["slow"]);

  while (stuck.socket.bufferedAmount === 0) stuck.link.send("MESSAGE", {}, body);
  expect([stuck.after(10), stuck.after(31)]).toEqual([[], ["slow"]]);
});

test("a replay that waits for each flush outlasts the limit on unsent bytes", async () => {
  const { link, drops } = await aLink("0,0");
  for (let count = 0; count < 400; count++) {
    await link.flush();
    link.send("MESSAGE", {}, "a".repeat(50_000));
  }
  expect([link.isOpen, drops]).toEqual([true, []]);
});
