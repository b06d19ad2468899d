/** Ten thousand people, and their sockets. */
import { WebSocket } from "ws";

export const crowdSize = 10_000;

/** Each has an API token. @param {import("postgres").Sql} sql */
export async function addCrowd(sql) {
  /** @type {{ userId: string, token: string }[]} */
  const people = await sql`
    with added as (
      insert into users (id, kind, first_name, email, created_at)
      select gen_random_uuid(), 'staff', 'Ana', n || '@example.test', now() from generate_series(1, ${crowdSize}) as n
      returning id
    )
    insert into sessions (id, user_id, kind, secret_hash, created_at, last_active_at, expires_at)
    select gen_random_uuid(), id, 'browser', encode(sha256(('tramite_' || id)::bytea), 'hex'), now(), now(), now() + '1 day'
    from added returning user_id as "userId", 'tramite_' || user_id as token`;
  await sql`analyze`;
  return people;
}

/**
 * Signs in and takes three subscriptions, as the portal's page does.
 * @param {import("./installation.js").Installation} installation
 * @param {{ userId: string, token: string }} client
 * @returns {Promise<WebSocket | null>}
 */
export function subscribe({ settings }, { userId, token }) {
  const topics = ["changes", `notifications/messages/${userId}`, `news/${userId}`];
  const frames = topics.map(
    (topic, id) => `SUBSCRIBE\nid:${id}\ndestination:/topic/${topic}\nlast-position:0\nreceipt:${id}\n\n\0`,
  );
  return new Promise((resolve) => {
    const socket = new WebSocket(`ws://127.0.0.1:${settings.REALTIME_PORT}/ws`);
    socket.on("open", () => socket.send(`CONNECT\naccept-version:1.2\nAuthorization:Bearer ${token}\n\n\0`));
    socket.on("message", (/** @type {Buffer} */ frame) => {
      if (frame.includes("CONNECTED")) for (const each of frames) socket.send(each);
      else if (frame.includes("receipt-id:2")) resolve(socket);
    });
    for (const ending of ["error", "close"]) socket.on(ending, () => resolve(null));
  });
}
