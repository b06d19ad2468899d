import { destinations } from "~/platform/live/topics";
import { frame, openSocket } from "../support/frames";
import { formWith } from "./writers";

const megabytes = (count) => Buffer.alloc(count * 1024 * 1024, "a");

/** Goes far past each limit, on processes whose heap is capped at 256 MB. The times are reported, and not judged. */
export async function checkLimits({ machines: [{ web, realtime }] }, { admin, chats: [chat] }, say) {
  const messages = `/api/v1/chats/${chat.id}/messages`;
  const json = { "Content-Type": "application/json" };
  const huge = megabytes(300);

  async function call(path, body, headers = {}) {
    const method = body ? "POST" : "GET";
    const response = await fetch(web.origin + path, {
      method,
      body,
      headers: { Authorization: `Bearer ${admin.token}`, ...headers },
    });
    return `${response.status} ${await response.text()}`;
  }

  async function overSocket(frames) {
    const socket = await openSocket(realtime, admin);
    socket.send(frames);
    await socket.closed;
    return socket.heard.slice(socket.heard.indexOf("ERROR"));
  }

  const rows = new FormData();
  rows.append("file", new Blob([`Nombre\n${"Ana\n".repeat(100_001)}`]), "contactos.csv");
  const subscriptions = Array.from({ length: 201 }, (_unused, id) =>
    frame("SUBSCRIBE", { id, destination: destinations.changes }),
  );

  const limits = {
    "A JSON body of 300 MB": [() => call("/api/v1/admin/contacts", huge, json), /^413 .*\b1 MB/],
    "A webhook of 300 MB": [() => call("/api/webhooks/whatsapp", huge, json), /^413 .*\b3 MB/],
    "A file of 300 MB": [() => call(messages, formWith({ clientKey: "huge" }, huge)), /^413 .*25 MB/],
    "A send form of 300 MB": [() => call(messages, huge, json), /^413 .*MB/],
    "A data URL of 25.1 MB": [
      () =>
        call(
          messages,
          JSON.stringify({ body: `data:;base64,${megabytes(25.125).toString("base64")}`, name: "a" }),
          json,
        ),
      /^413 .*25 MB/,
    ],
    "An import of 100,001 rows": [
      () => call("/api/v1/admin/contacts/import", rows),
      /^4(13|22) .*100[,.]?000/,
    ],
    "A page of 101": [() => call("/api/v1/admin/contacts?size=101"), /^422 .*100/],
    "A message of 4,097 characters": [
      () => call(messages, JSON.stringify({ value: "a".repeat(4097) }), json),
      /^422 .*4[,.]?096/,
    ],
    "A frame of 900 KB": [
      () => overSocket(frame("SEND", { destination: destinations.send }, "a".repeat(900_000))),
      /^ERROR[^]*64 KB/,
    ],
    "201 subscriptions": [() => overSocket(subscriptions.join("")), /^ERROR[^]*200/],
  };

  const problems = [];
  for (const [name, [exceed, refusal]] of Object.entries(limits)) {
    const startedAt = performance.now();
    const answer = await exceed().catch((error) => `${error.cause ?? error}`);
    if (refusal.test(answer)) say(`${name}: refused in ${Math.round(performance.now() - startedAt)} ms.`);
    else problems.push(`${name} got ${answer.slice(0, 300)}`);
  }
  for (const each of [web, realtime])
    if (each.crashes > 0) problems.push(`${each.name} did not outlive the limits.`);
  return problems;
}
