/** From a commit to its subscriber among 10,000 sockets, in turns with bare NOTIFY. */
import assert from "node:assert/strict";
import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import getPort from "get-port";
import postgres from "postgres";
import { WebSocket } from "ws";
import { median, percentile, show, showSpread } from "./figures.js";
import { addCrowd, crowdSize, subscribe } from "./sockets.js";

const perSecond = 200;
const sliceSeconds = 4;
const rounds = 5;
/** One process may hold only so many sockets. Having fewer can only help the floor. */
const floorSize = 1000;
/** About the size of a message's JSON. */
const filling = "Buenas tardes, quisiera saber cómo va mi trámite. ".repeat(8);

/**
 * A few hundred at a time: all at once is the `reconnect` part's work.
 * @template Person
 * @param {Person[]} people
 * @param {(person: Person) => Promise<WebSocket | null>} open
 */
async function connectAll(people, open) {
  const sockets = [];
  for (let start = 0; start < people.length; start += 250)
    sockets.push(...(await Promise.all(people.slice(start, start + 250).map(open))));
  return sockets.map((socket) => socket ?? assert.fail("A socket was refused"));
}

/** @param {string} databaseUrl @param {{ userId: string }[]} people */
async function startFloor(databaseUrl, people) {
  const port = await getPort({ host: "127.0.0.1" });
  const server = fork("bench/bare-notify.js", {
    env: { NODE_ENV: "production", PORT: `${port}`, DATABASE_URL: databaseUrl },
  });
  await once(server, "message");
  const sockets = await connectAll(people, async ({ userId }) => {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/${userId}`);
    await once(socket, "open");
    return socket;
  });
  return { server, sockets };
}

/** @param {import("./installation.js").Installation} installation */
export async function benchLive(installation) {
  const sql = postgres(installation.databaseUrl, { max: 4 });
  const people = await addCrowd(sql);
  await sql`create table bare (payload jsonb)`;
  const floor = await startFloor(installation.databaseUrl, people.slice(0, floorSize));
  const sockets = await connectAll(people, (person) => subscribe(installation, person));

  /** @type {number[]} */
  let delays = [];
  for (const [index, socket] of [...sockets, ...floor.sockets].entries())
    socket.on("message", (/** @type {Buffer} */ frame) => {
      const [, userId, sentAt] = /sent to (\S+) at ([\d.]+)/.exec(frame.toString()) ?? [];
      assert.equal(userId, people[index % crowdSize]?.userId);
      delays.push(performance.now() - Number(sentAt));
    });

  /** @param {number} among @param {(userId: string, body: string) => Promise<unknown>} commit */
  async function sendSlice(among, commit) {
    delays = [];
    const [startedAt, count] = [performance.now(), perSecond * sliceSeconds];
    for (let turn = 0; turn < count; turn++) {
      await sleep(startedAt + (turn * 1000) / perSecond - performance.now());
      const userId = people[(turn * 7919) % among]?.userId ?? "";
      void commit(userId, `${filling} sent to ${userId} at ${performance.now()}`);
    }
    await installation.waitUntil(() => delays.length >= count, 30_000);
    assert.equal(delays.length, count);
    return delays;
  }

  const slices = [];
  for (let round = 0; round <= rounds; round++)
    slices.push({
      // As every command ends.
      ours: await sendSlice(crowdSize, async (userId, body) => {
        await sql`insert into outbox (topic, payload, recipients)
          values ('incomingMessages', ${sql.json({ body })}, array[${userId}::uuid])`;
        await sql`notify tramite_commit`;
      }),
      bare: await sendSlice(
        floorSize,
        async (userId, body) =>
          sql`insert into bare values (${sql.json({ body })}) returning pg_notify('bare', ${userId + body})`,
      ),
    });

  const { megabytes } = await installation.usageOf("realtime");
  for (const socket of [...sockets, ...floor.sockets]) socket.terminate();
  floor.server.kill();
  await sql.end();

  const warm = slices.slice(1);
  const ratios = warm.map(({ ours, bare }) => median(ours) / median(bare));
  const [ours, bare] = [warm.flatMap((slice) => slice.ours), warm.flatMap((slice) => slice.bare)];
  const p99 = percentile(ours, 0.99);
  return [
    {
      work: "Commit to subscriber, p50 against bare NOTIFY",
      figure: `${showSpread(ratios, "×")}: ${show(median(ours))} ms to ${show(median(bare))}`,
      target: "3×",
      isMet: median(ratios) <= 3,
    },
    {
      work: "Commit to subscriber, p99",
      figure: `${show(p99)} ms (bare NOTIFY ${show(percentile(bare, 0.99))})`,
      target: "50 ms",
      isMet: p99 <= 50,
    },
    {
      work: "Realtime's memory with 10,000 sockets",
      figure: `${megabytes} MB`,
      target: "250 MB",
      isMet: megabytes <= 250,
    },
  ];
}
