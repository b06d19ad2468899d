import { z } from "zod";
import { asUnchecked } from "~/access/operation.server";
import { findSessionByToken, readBearer, type Session } from "~/access/sessions.server";
import { sendMessage } from "~/features/chats/send-message.server";
import { describeRefusal } from "~/i18n/describe-refusal.server";
import { asRefusal } from "~/platform/as-refusal.server";
import { getFirm } from "~/platform/firm.server";
import { optional, orJsonText, text, wholeNumber } from "~/platform/input/fields.server";
import { parseInput } from "~/platform/input/parse.server";
import { limits } from "~/platform/limits";
import { destinations, restartCode } from "~/platform/live/topics";
import { forbidden, Refusal, unauthenticated } from "~/platform/refusal";
import type { Services } from "~/platform/runtime.server";
import { resolveDestination } from "./destinations";
import type { LoggedEvent } from "./event-log";
import type { Frame } from "./frames";
import type { Link } from "./link";
import type { LookUps } from "./look-ups";
import type { Metrics } from "./metrics";
import { Subscription } from "./subscription";

const maximumWaitingFrames = 1000;

const subscribeHeaders = z.object({
  destination: text(200),
  // STOMP 1.0 lets a subscription go without an id.
  id: optional(text(200)),
  "last-position": optional(wholeNumber(0, Number.MAX_SAFE_INTEGER)),
});

export interface Host {
  services: Services;
  lookUps: LookUps;
  metrics: Metrics;
  /** The position of the last event that was delivered live. */
  getPosition(): number;
  admit(connection: Connection, session: Session): void;
}

/** One client's STOMP conversation. Its frames are handled one at a time, in the order they came. */
export class Connection {
  session: Session | null = null;
  private readonly subscriptions = new Map<string, Subscription>();
  private queue = Promise.resolve();
  private waitingFrames = 0;
  private isDraining = false;

  constructor(
    readonly link: Link,
    private readonly host: Host,
  ) {}

  receive(bytes: Uint8Array): void {
    if (this.isDraining || !this.link.isOpen) return;
    try {
      // Taken on arrival, so that a subscription misses nothing that happens while it is being checked.
      const position = this.host.getPosition();
      for (const frame of this.link.codec.decode(bytes)) this.enqueue(frame, position);
    } catch (error) {
      this.fail(error);
    }
  }

  offer(event: LoggedEvent): void {
    for (const subscription of this.subscriptions.values()) subscription.offer(event);
  }

  /** Finishes the frames that it has taken, and closes. A later one gets no receipt, so its sender knows. */
  async drain(): Promise<void> {
    this.isDraining = true;
    await this.queue;
    this.link.close(restartCode);
  }

  private enqueue(frame: Frame, position: number): void {
    if (++this.waitingFrames > maximumWaitingFrames) throw new Refusal(429, "input.tooManyFrames");
    this.queue = this.queue
      .then(() => (this.link.isOpen ? this.handle(frame, position) : undefined))
      .catch((error: unknown) => this.fail(error, frame))
      .finally(() => this.waitingFrames--);
  }

  private async handle(frame: Frame, position: number): Promise<void> {
    const { command, headers } = frame;
    if (!this.session && (command === "CONNECT" || command === "STOMP")) return this.connect(frame);
    if (!this.session) throw unauthenticated();

    if (command === "SUBSCRIBE") await this.subscribe(frame, position);
    else if (command === "SEND") await this.send(frame);
    else if (command === "UNSUBSCRIBE") this.subscriptions.delete(headers.id ?? headers.destination ?? "");
    // Positions do the work of acknowledgements here, so those are accepted and need no more.
    else if (!["ACK", "NACK", "DISCONNECT"].includes(command)) throw new Refusal(400, "input.stompCommand");

    if (headers.receipt) this.link.send("RECEIPT", { "receipt-id": headers.receipt });
    if (command === "DISCONNECT") this.link.close();
  }

  private async connect({ headers }: Frame): Promise<void> {
    const version = this.link.codec.negotiate(headers["accept-version"]);
    const token = readBearer(headers.Authorization ?? headers.authorization);
    const { services, lookUps } = this.host;
    const session =
      token && (await findSessionByToken(services, token, ["socket", "calls"], lookUps.findOpenSession));
    if (!session || session.hold) throw unauthenticated();

    this.session = session;
    this.host.admit(this, session);
    this.link.send("CONNECTED", { version, "heart-beat": this.link.agreeOnHeartbeat(headers["heart-beat"]) });
  }

  /** The user's rights as they are now, not as they were on connecting. */
  private async reloadSession(): Promise<Session> {
    const session = this.session && (await this.host.lookUps.findOpenSession(this.session.id));
    if (!session) throw unauthenticated();
    return (this.session = session);
  }

  private async subscribe({ headers }: Frame, livePosition: number): Promise<void> {
    const { db } = this.host.services;
    const { destination, ...options } = parseInput(subscribeHeaders, headers);
    const id = options.id ?? destination;
    if (this.subscriptions.has(id)) throw new Refusal(409, "input.subscriptionTaken");
    if (this.subscriptions.size >= limits.subscriptionsPerSocket) {
      throw new Refusal(429, "input.tooManySubscriptions", {
        values: { limit: limits.subscriptionsPerSocket },
      });
    }

    const { actor } = await this.reloadSession();
    const topic = await resolveDestination(db, actor, destination);
    const subscription = new Subscription(
      topic,
      actor,
      options["last-position"] ?? livePosition,
      (own, body) => {
        const messageId = `${id}-${own.position}`;
        const ack = headers.ack?.startsWith("client") && { ack: messageId };
        this.link.send(
          "MESSAGE",
          { ...own, ...ack, destination, subscription: id, "message-id": messageId },
          body,
        );
      },
    );
    this.subscriptions.set(id, subscription);
    await subscription.catchUp(db, this.host.lookUps, this.link);
  }

  private async send({ headers, body }: Frame): Promise<void> {
    if (headers.destination !== destinations.send) throw forbidden();
    const { services } = this.host;
    const [{ id: sessionId, actor, language }, firm] = await Promise.all([
      this.reloadSession(),
      getFirm(services.db),
    ]);
    const visit = {
      ...services,
      actor,
      sessionId,
      firm,
      language: language ?? "en",
      clientAddress: "unknown",
    };
    await sendMessage(
      { ...visit, source: "socket" },
      asUnchecked(parseInput(orJsonText(z.looseObject({})), body)),
    );
  }

  /** STOMP ends the connection after any ERROR. The headers say which frame it was for. */
  private fail(error: unknown, frame?: Frame): void {
    const refusal = asRefusal(error);
    this.host.metrics.refusals.inc({ code: refusal.code });
    const failure = describeRefusal(refusal, this.session?.language ?? "en");
    const { receipt, id } = frame?.headers ?? {};
    const isRefusedSubscription = refusal.status < 500 && frame?.command === "SUBSCRIBE";

    const headers = {
      message: failure.message,
      code: failure.code,
      ...(receipt && { "receipt-id": receipt }),
      ...(isRefusedSubscription && id && { subscription: id }),
    };
    this.link.send("ERROR", headers, failure);
    this.link.close();
  }
}
