import { waitUntil } from "../servers/program";
import { readMetrics } from "../servers/tramite";
import { addUp, compare, compareDelivered, compareStored } from "./tally";
import { sha256 } from "./writers";

/** Nobody helps. The wait is long because a mail that is put off twice waits six minutes. */
export async function awaitRecovery({ sql, machines, processes, settings }, say) {
  let left;
  async function isSettled() {
    [left] = await sql`select
      (select count(*)::int from outbox) as outbox,
      (select count(*)::int from pending_events) as events,
      (select max(position) - (select position from broker_cursor) from event_log)::int as unpublished,
      (select count(*)::int from graphile_worker.jobs where attempts > 0 or run_at <= now()) as jobs,
      (select count(*)::int from mails where status in ('queued', 'sending')) as mails`;
    return Object.values(left).every((count) => count === 0);
  }
  const problems = await waitUntil("the queues", isSettled, 480).then(
    () => [],
    () => [`Work is still waiting: ${JSON.stringify(left)}`],
  );

  for (const each of processes) {
    if (each.crashes > 0) problems.push(`${each.name} crashed.`);
    else if (!(await each.isReady())) problems.push(`${each.name} is not ready.`);
  }
  for (const { realtime } of machines) {
    const metrics = await readMetrics(realtime.origin, settings.METRICS_TOKEN);
    const [broker, log] = ["broker", "log"].map(
      (source) => metrics[`live_events_total{source="${source}"}`] ?? 0,
    );
    say(
      `Since its last start, ${realtime.name} took ${broker} events from the broker and ${log} from the log.`,
    );
    if (metrics.broker_connected !== 1) problems.push(`${realtime.name} is not back on the broker.`);
  }
  return problems;
}

/** Holds what was acknowledged against the database, the bucket, the mail server and every subscriber. */
export async function readOutcome(site, { acknowledged }, subscribers, consumer) {
  const stored = await site.sql`
    select id, chat_id as "chatId", author_id as "authorId", client_key as "clientKey", internal
    from messages order by chat_id, seq`;
  const listeners = [...subscribers, consumer];
  const compareAll = () => listeners.flatMap((listener) => compareDelivered(listener, stored));
  await waitUntil("the last deliveries", () => addUp(compareAll()).lost === 0, 20).catch(() => undefined);

  const messages = acknowledged.filter(({ kind }) => kind === "message");
  const mail = await compareMails(
    site,
    acknowledged.filter(({ kind }) => kind === "mail"),
  );
  const files = await compareFiles(site, messages, stored, subscribers);
  return {
    ...addUp([...compareStored(messages, stored), ...compareAll(), files, mail]),
    deliveries: listeners
      .flatMap(({ feeds }) => feeds)
      .reduce((sum, { received }) => sum + received.length, 0),
    mailsInDoubt: mail.inDoubt,
  };
}

async function compareFiles({ machines }, messages, stored, subscribers) {
  const sent = messages.filter((write) => write.sha256);
  const whole = [];
  for (const [index, { clientKey, chatId, sha256: expected }] of sent.entries()) {
    const { id } = stored.find((row) => row.clientKey === clientKey) ?? {};
    const { user } = subscribers.find((each) => each.user.chats.some((chat) => chat.id === chatId));
    const response = await fetch(`${machines[index % 2].web.origin}/api/v1/messages/${id}/file`, {
      headers: { Authorization: `Bearer ${user.token}` },
    });
    if (sha256(Buffer.from(await response.arrayBuffer())) === expected) whole.push(clientKey);
  }
  return compare(
    sent.map(({ clientKey }) => clientKey),
    whole,
  );
}

/** SMTP cannot be asked whether a mail arrived. One that was cut off must stand as unknown, and never go twice. */
async function compareMails({ sql, smtp }, mails) {
  const subjects = mails.map(({ subject }) => subject);
  if (subjects.length === 0)
    throw new Error("No mail was acknowledged, so the faults of SMTP tested nothing.");
  const arrived = smtp.received.map(({ subject }) => subject).filter((subject) => subjects.includes(subject));
  const unknown = (await sql`select subject from mails where status = 'unknown'`).map(
    ({ subject }) => subject,
  );
  const { missing, doubled } = compare(subjects, arrived);
  const inDoubt = subjects.filter((subject) => unknown.includes(subject)).length;
  return {
    missing: missing.filter((subject) => !unknown.includes(subject)),
    doubled,
    reordered: 0,
    misdelivered: 0,
    inDoubt,
  };
}
