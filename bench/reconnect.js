/** Ten thousand people's tabs come back at once, as they do after a restart. */
import { setTimeout as sleep } from "node:timers/promises";
import postgres from "postgres";
import { Pool } from "undici";
import { show } from "./figures.js";
import { addCrowd, subscribe } from "./sockets.js";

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
  const [failed, transactions] = [await working, (await countTransactions()) - before];
  return `${show(seconds)} s, ${failed} failed; ${show(transactions)} transactions on ${Math.max(...connections)} connections; a bystander's query took at most ${show(Math.max(...waits))} ms`;
}

/** @param {import("./installation.js").Installation} installation */
export async function benchReconnect(installation) {
  const sql = postgres(installation.databaseUrl, { max: 1 });
  const people = await addCrowd(sql);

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

  /** @type {Awaited<ReturnType<typeof subscribe>>[]} */
  let sockets = [];
  const tokens = await watch(
    sql,
    async () => (await Promise.all(people.map(fetchToken))).filter((status) => status !== 200).length,
  );
  const subscribing = await watch(sql, async () => {
    sockets = await Promise.all(people.map((person) => subscribe(installation, person)));
    return sockets.filter((socket) => !socket).length;
  });

  for (const socket of sockets) socket?.terminate();
  await Promise.all([proxy.close(), sql.end()]);
  return [
    { work: "10,000 people fetch a socket's token at once", figure: tokens },
    { work: "They all connect and subscribe at once", figure: subscribing },
  ];
}
