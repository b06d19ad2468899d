import type { StompHeaders } from "@stomp/stompjs";
import type { Database } from "~db/client.server";
import type { Actor } from "~/access/actor";
import type { Topic } from "~/platform/live/topics";
import type { LoggedEvent } from "./bridge";
import { locateInLog, readMissed } from "./replay";

/** One client's place in one topic. It gives each position at most once, and in order. */
export class Subscription {
  /** Live events wait here while the missed ones are being read. */
  private held: LoggedEvent[] | null = [];

  constructor(
    readonly topic: Topic,
    private readonly actor: Actor,
    private position: number,
    private readonly send: (headers: StompHeaders, body: object) => void,
  ) {}

  async catchUp(db: Database): Promise<void> {
    const { head, isCovered } = await locateInLog(db, this.position);
    if (isCovered) {
      const range = { after: this.position, upTo: head };
      for await (const event of readMissed(db, this.actor, this.topic, range)) this.forward(event);
    } else {
      this.send({ position: `${head}`, reload: "true" }, { reload: true });
    }

    this.position = head;
    for (const event of this.held ?? []) this.forward(event);
    this.held = null;
  }

  offer(event: LoggedEvent): void {
    if (event.topic !== this.topic) return;
    if (this.held) this.held.push(event);
    else this.forward(event);
  }

  private forward({ position, payload, personal }: LoggedEvent): void {
    if (position <= this.position) return;
    this.position = position;
    this.send({ position: `${position}` }, { ...payload, ...personal?.[this.actor.userId] });
  }
}
