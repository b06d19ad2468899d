/** Ten thousand people's tabs come back at once, as they do after a restart. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import postgres from "postgres";
import { Pool } from "undici";
import { WebSocket } from "ws";

const clients = 10_000;

/** @param {import("./installation.js").Installation} installation */
function openDatabase({ settings: { DATA_DIR } }) {
  const port = readFileSync(join(DATA_DIR, "postgres/data/postmaster.pid"), "utf8").split("\n")[3];
  const password = readFileSync(join(DATA_DIR, "postgres-password"), "utf8");
  return postgres(`postgres://tramite:${password}@127.0.0.1:${port}/postgres`, { max: 1 });
}

/**
 * Times some work, while a bystander asks Postgres for its connections.
 * @param {postgres.Sql} sql
 * @param {() => Promise<number>} work It answers how many clients failed.
 */
async function watch(sql, work) {
  const [waits, connections] = [[0], [0]];
  const countTransactions = async () =>
    Number(
      (await sql`select xact_commit from pg_stat_database where datname = current_database()`)[0]
        ?.xact_commit,
    );
  const [before, startedAt] = [await countTransactions(), performance.now()];
  let seconds = 0;
  const working = work().finally(() => (seconds = Math.round((performance.now() - startedAt) / 100) / 10));

  while (!seconds) {
    const askedAt = performance.now();
    connections.push((await sql`select from pg_stat_activity where backend_type = 'client backend'`).count);
    waits.push(performance.now() - askedAt);
    await sleep(250);
  }
  // Postgres publishes an idle connection's counts after ten seconds.
  await sleep(11_000);
  return {
    seconds,
    failed: await working,
    transactions: (await countTransactions()) - before,
    "most connections": Math.max(...connections),
    "longest wait, ms": Math.round(Math.max(...waits)),
  };
}

/**
 * Signs in and takes three subscriptions, as the portal's page does.
 * @param {string} url
 * @param {{ userId: string, token: string }} client
 * @returns {Promise<WebSocket | null>}
 */
function subscribe(url, { userId, token }) {
  const topics = ["changes", `notifications/${userId}`, `news/${userId}`];
  const frames = topics.map(
    (topic, id) => `SUBSCRIBE\nid:${id}\ndestination:/topic/${topic}\nlast-position:0\nreceipt:${id}\n\n\0`,
  );
  return new Promise((resolve) => {
    const socket = new WebSocket(url);
    socket.on("open", () => socket.send(`CONNECT\naccept-version:1.2\nAuthorization:Bearer ${token}\n\n\0`));
    socket.on("message", (/** @type {Buffer} */ frame) => {
      if (frame.includes("CONNECTED")) for (const each of frames) socket.send(each);
      else if (frame.includes("receipt-id:2")) resolve(socket);
    });
    for (const ending of ["error", "close"]) socket.on(ending, () => resolve(null));
  });
}

/** @param {import("./installation.js").Installation} installation */
export async function benchReconnect(installation) {
  const sql = openDatabase(installation);
  /** @type {{ userId: string, token: string }[]} */
  const people = await sql`
    with added as (
      insert into users (id, kind, first_name, email, created_at)
      select gen_random_uuid(), 'staff', 'Ana', n || '@example.test', now() from generate_series(1, ${clients}) as n
      returning id
    )
    insert into sessions (id, user_id, kind, secret_hash, created_at, last_active_at, expires_at)
    select gen_random_uuid(), id, 'browser', encode(sha256(('tramite_' || id)::bytea), 'hex'), now(), now(), now() + '1 day'
    from added returning user_id as "userId", 'tramite_' || user_id as token`;
  await sql`analyze`;

  // As many connections as a proxy might hold.
  const proxy = new Pool(installation.url, { connections: 200 });
  /** @param {(typeof people)[number]} person */
  async function fetchToken(person) {
    const headers = { Authorization: `Bearer ${person.token}` };
    const { statusCode, body } = await proxy.request({
      method: "GET",
      path: "/api/auth/socket-token",
      headers,
    });
    person.token = /** @type {{ token: string }} */ (await body.json()).token;
    return statusCode;
  }

  /** @type {(WebSocket | null)[]} */
  let sockets = [];
  const url = `ws://127.0.0.1:${installation.settings.REALTIME_PORT}/ws`;
  const tokens = await watch(
    sql,
    async () => (await Promise.all(people.map(fetchToken))).filter((status) => status !== 200).length,
  );
  const subscribing = await watch(sql, async () => {
    sockets = await Promise.all(people.map((person) => subscribe(url, person)));
    return sockets.filter((socket) => !socket).length;
  });

  console.table({ "Fetch a token each": tokens, "Connect and subscribe": subscribing });
  console.log(
    `With them connected, the realtime process holds ${(await installation.usageOf("realtime")).megabytes} MB.`,
  );
  for (const socket of sockets) socket?.terminate();
  await Promise.all([proxy.close(), sql.end()]);
}
