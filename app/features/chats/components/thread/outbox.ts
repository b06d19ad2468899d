/** The tab's unsent messages. They leave one at a time, outlive a change of page, and wait out a lost connection. */
import { useEffect, useRef, useSyncExternalStore } from "react";
import { dropDraft, listDrafts, writeDraft } from "~/components/form/drafts";
import type { Failure } from "~/platform/refusal";
import type { MessageView } from "../../message-views.server";

export interface Outgoing {
  /** The server takes a key once, so a message that is sent twice is still one. */
  clientKey: string;
  userId: string;
  chatId: string;
  value: string;
  internal: boolean;
  quote: MessageView["quoted"];
  file?: File;
  /** Why the server would not take it. It then waits for its author. */
  refusal?: string;
  /** The fault is in the message itself, so sending it again unchanged would not help. */
  needsEditing?: boolean;
  /** The server could not be reached for it. */
  isHeldUp?: boolean;
}

const retryMilliseconds = 3000;
const textMilliseconds = 20_000;

const statusesOfBadContent = [400, 413, 415, 422];

const none: Outgoing[] = [];
let queue = none;
let isFlushing = false;
const changes = new EventTarget();

// crypto.randomUUID is missing over plain http, and a key only has to differ among one person's messages.
export const newClientKey = (): string => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`;

const nameOf = ({ userId, clientKey }: Outgoing): string => `outbox:${userId}:${clientKey}`;

/** A file cannot be kept past the tab, so closing it asks first. */
const askBeforeLeaving = (event: Event): void => event.preventDefault();

function setQueue(next: Outgoing[]): void {
  queue = next;
  if (queue.some(({ file }) => file)) addEventListener("beforeunload", askBeforeLeaving);
  else removeEventListener("beforeunload", askBeforeLeaving);
  changes.dispatchEvent(new Event("queue"));
}

export function send(outgoing: Outgoing): void {
  if (!outgoing.file) writeDraft(nameOf(outgoing), JSON.stringify(outgoing));
  const isQueued = queue.some(({ clientKey }) => clientKey === outgoing.clientKey);
  setQueue(
    isQueued
      ? queue.map((each) => (each.clientKey === outgoing.clientKey ? outgoing : each))
      : [...queue, outgoing],
  );
  void flush();
}

export function withdraw(outgoing: Outgoing): void {
  dropDraft(nameOf(outgoing));
  setQueue(queue.filter(({ clientKey }) => clientKey !== outgoing.clientKey));
}

/** Null when the server was not reached. */
async function post({ chatId, clientKey, value, internal, quote, file }: Outgoing) {
  const body = new FormData();
  for (const [name, field] of Object.entries({
    clientKey,
    value,
    internal: `${internal}`,
    quotedId: quote?.id,
    file,
  }))
    if (field) body.set(name, field);
  try {
    const signal = file ? null : AbortSignal.timeout(textMilliseconds);
    const response = await fetch(`/api/v1/chats/${chatId}/messages`, { method: "POST", body, signal });
    // A proxy's own error page is not JSON, and so counts as not reached.
    const answer: unknown = await response.json();
    if (response.ok) return { message: answer as MessageView };
    return { failure: answer as Failure, needsEditing: statusesOfBadContent.includes(response.status) };
  } catch {
    return null;
  }
}

async function flush(): Promise<void> {
  if (isFlushing) return;
  isFlushing = true;
  for (let next; (next = queue.find(({ refusal }) => !refusal));) {
    const { message, failure, needsEditing } = (await post(next)) ?? {};
    if (message) {
      changes.dispatchEvent(new CustomEvent("sent", { detail: message }));
      withdraw(next);
    } else if (failure) {
      const refusal = Object.values(failure.fields ?? {})[0] ?? failure.message;
      send({ ...next, isHeldUp: false, refusal, needsEditing });
    } else {
      setQueue(queue.map((each) => ({ ...each, isHeldUp: !each.refusal })));
      await new Promise((resolve) => setTimeout(resolve, retryMilliseconds));
    }
  }
  isFlushing = false;
}

function listen(name: string, listener: (event: Event) => void): () => void {
  changes.addEventListener(name, listener);
  return () => changes.removeEventListener(name, listener);
}

const watchQueue = (onChange: () => void) => listen("queue", onChange);

/** Takes up what a closed tab left unsent. */
export function useOutbox(userId: string): void {
  useEffect(() => {
    for (const stored of listDrafts(`outbox:${userId}:`)) {
      const outgoing = JSON.parse(stored) as Outgoing;
      if (!queue.some(({ clientKey }) => clientKey === outgoing.clientKey)) send(outgoing);
    }
  }, [userId]);
}

/** One chat's unsent messages, and each of them as the server takes it. */
export function useOutgoing(
  userId: string,
  chatId: string,
  onSent: (message: MessageView) => void,
): Outgoing[] {
  const latest = useRef(onSent);
  useEffect(() => void (latest.current = onSent));
  useEffect(
    () =>
      listen("sent", (event) => {
        const { detail: message } = event as CustomEvent<MessageView>;
        if (message.chatId === chatId) latest.current(message);
      }),
    [chatId],
  );
  useOutbox(userId);
  return useUnsent(userId, chatId);
}

export function useUnsent(userId: string, chatId: string): Outgoing[] {
  const all = useSyncExternalStore(
    watchQueue,
    () => queue,
    () => none,
  );
  return all.filter((each) => each.userId === userId && each.chatId === chatId);
}
