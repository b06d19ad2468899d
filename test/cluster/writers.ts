import { createHash, randomBytes, randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { waitUntil } from "../servers/program";

/** It is in every message and mail, and must be in no log. */
export const privateWord = "confidencial";

export const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");

/** Two writers for each chat, its adviser and its customer. Each repeats a write until it is acknowledged. */
export class Writers {
  acknowledged = [];
  isWriting = true;

  constructor(site, subscribers, random) {
    Object.assign(this, { site, subscribers, random });
    this.loops = subscribers.flatMap((subscriber) =>
      subscriber.user.chats.map((chat) => this.keepWriting(subscriber, chat)),
    );
  }

  /** Waits for that many acknowledgements, and for a few more in any case: writing must have come back. */
  async reach(count) {
    const wanted = Math.max(count, this.acknowledged.length + 10);
    while (this.acknowledged.length < wanted) {
      const before = this.acknowledged.length;
      await waitUntil("any write to be acknowledged", () => this.acknowledged.length > before);
    }
  }

  async stop() {
    this.isWriting = false;
    let isStopped = false;
    void Promise.all(this.loops).then(() => (isStopped = true));
    await waitUntil("the last writes to be acknowledged", () => isStopped);
  }

  async keepWriting({ user, send }, chat) {
    const writer = `${user.id}/${chat.id}`;
    for (let turn = 1; this.isWriting; turn++) {
      const [draw, clientKey] = [this.random(), `${writer}/${turn}`];
      const write = { kind: "message", writer, clientKey, chatId: chat.id };
      const message = { chatId: chat.id, clientKey, value: `${privateWord} ${turn}` };

      if (draw < 0.004 && user.isStaff) await this.writeMail(user, chat);
      else if (draw > 0.99) await this.sendFile(user, write, randomBytes(20_000));
      else if (draw > 0.7) await this.repeat(write, () => send(message));
      else
        await this.repeat(write, () =>
          this.post(user, chat.id, JSON.stringify({ ...message, internal: user.isStaff && draw > 0.6 })),
        );
    }
  }

  addFiles() {
    return Promise.all(
      this.subscribers
        .slice(0, 4)
        .map(({ user }) => this.sendFile(user, aLoneWrite(user), randomBytes(200_000))),
    );
  }

  addMails(machines) {
    const [{ user }] = this.subscribers;
    return Promise.all(
      machines.flatMap((machine) => user.chats.map((chat) => this.writeMail(user, chat, machine))),
    );
  }

  async repeat(write, attempt) {
    while (!(await attempt())) await sleep(200);
    this.acknowledged.push(write);
  }

  aMachine() {
    return this.site.machines[Math.floor(this.random() * 2)];
  }

  async request(path, init, machine = this.aMachine()) {
    try {
      const response = await fetch(machine.web.origin + path, {
        method: "POST",
        redirect: "manual",
        signal: AbortSignal.timeout(20_000),
        ...init,
      });
      return { status: response.status, text: await response.text() };
    } catch {
      return { status: 0 };
    }
  }

  async post(user, chatId, body) {
    const headers = {
      Authorization: `Bearer ${user.token}`,
      ...(typeof body === "string" && { "Content-Type": "application/json" }),
    };
    const { status, text } = await this.request(`/api/v1/chats/${chatId}/messages`, { headers, body });
    if (status >= 400 && status < 500) throw new Error(`A sound write was refused: ${status} ${text}`);
    return status === 200;
  }

  sendFile(user, write, bytes) {
    return this.repeat({ ...write, sha256: sha256(bytes) }, () =>
      this.post(user, write.chatId, formWith(write, bytes)),
    );
  }

  /** The form has no key that makes a repeat harmless, so it is sent once. */
  async writeMail(user, { contactId, email }, machine = this.aMachine()) {
    const subject = randomUUID();
    const body = new URLSearchParams({
      intent: "send",
      to: email,
      subject,
      body: privateWord,
      writtenIn: "es",
    });
    const headers = { Cookie: user.cookie, Origin: machine.web.origin };
    const { status, text } = await this.request(
      `/admin/customers/${contactId}/mail`,
      { headers, body },
      machine,
    );
    if (status >= 400 && status < 500)
      throw new Error(`A sound mail was refused: ${status} ${text.slice(0, 200)}`);
    if (status === 303) this.acknowledged.push({ kind: "mail", subject });
  }
}

export function formWith({ clientKey }, bytes) {
  const form = new FormData();
  form.append("clientKey", clientKey);
  form.append("file", new Blob([bytes]), "anexo.bin");
  return form;
}

/** Outside any writer's order. */
export function aLoneWrite({ chats: [chat] }) {
  const clientKey = randomUUID();
  return { kind: "message", writer: clientKey, clientKey, chatId: chat.id };
}
