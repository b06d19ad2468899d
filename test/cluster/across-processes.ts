import { brokerLogin } from "../servers/artemis";
import { waitUntil } from "../servers/program";
import { bucketSecret } from "../servers/seaweed";
import { openSocket } from "../support/frames";
import { privateWord } from "./writers";

/** What one process decides, the other machine must hold to. */
export async function checkAcrossProcesses({ machines: [one, other] }, { admin }, say) {
  const problems = [];
  const post = ({ web }, path, init) => fetch(web.origin + path, { method: "POST", ...init });

  const statuses = [];
  for (let attempt = 0; attempt < 12; attempt++) {
    const body = new URLSearchParams({ email: "nobody@example.com", password: privateWord });
    statuses.push((await post(attempt % 2 ? one : other, "/api/auth/sign-in", { body })).status);
  }
  if (statuses.indexOf(429) !== 10 || statuses[11] !== 429)
    problems.push(`Wrong passwords on two machines got ${statuses}.`);

  const headers = { Authorization: `Bearer ${admin.token}` };
  const socket = await openSocket(other.realtime, admin);
  await post(one, "/api/auth/sign-out", { headers });
  await waitUntil("the socket to close", () => socket.readyState === socket.CLOSED, 30).catch(() =>
    problems.push("Signing out on one machine left a socket open on the other."),
  );
  if ((await fetch(`${other.web.origin}/api/common/user`, { headers })).status !== 401)
    problems.push("Signing out on one machine left the token good on the other.");

  say("Checked that the sign-in limit and signing out hold across machines.");
  return problems;
}

/** Finished jobs are deleted, so a trigger notes each one that a schedule adds. */
export const noteSchedules = ({ sql }) =>
  sql.unsafe(`
    create schema checker;
    create table checker.scheduled (task_id int, minute text);
    create function checker.note() returns trigger language plpgsql as $$ begin
      insert into checker.scheduled values (new.task_id, new.payload -> '_cron' ->> 'ts'); return null;
    end $$;
    create trigger note after insert on graphile_worker._private_jobs
      for each row when (new.payload -> '_cron' is not null) execute function checker.note()`);

export async function checkSchedules({ sql }, say) {
  const list = () => sql`select count(*)::int from checker.scheduled group by task_id, minute`;
  await waitUntil("a schedule to come round", async () => (await list()).length > 0);
  const runs = await list();
  const repeated = runs.filter(({ count }) => count > 1).length;
  say(`Of ${runs.length} scheduled runs, ${repeated} were added by both workers.`);
  return repeated > 0 ? ["A schedule ran twice."] : [];
}

export function checkLogs({ processes, settings }, { admin, users }) {
  const secrets = {
    "a message's text": [privateWord],
    "a token": [admin, ...users].flatMap(({ token, secret }) => [token, secret]),
    "a secret": [
      settings.SECRET,
      settings.METRICS_TOKEN,
      new URL(settings.DATABASE_URL).password,
      brokerLogin.passcode,
    ],
    "the bucket's key": [bucketSecret, encodeURIComponent(bucketSecret)],
  };
  return processes.flatMap(({ name, output }) =>
    Object.entries(secrets)
      .filter(([, texts]) => texts.some((text) => output.includes(text)))
      .map(([what]) => `The log of ${name} holds ${what}.`),
  );
}
