import type { StompHeaders } from "@stomp/stompjs";
import type { Database } from "~db/client.server";
import type { Actor } from "~/access/actor";
import type { Topic } from "~/platform/live/topics";
import type { LoggedEvent } from "./event-log";
import type { Link } from "./link";
import type { LookUps } from "./look-ups";
import { readMissed } from "./replay";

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

  async catchUp(db: Database, lookUps: LookUps, link: Link): Promise<void> {
    const { topic, actor, position } = this;
    const { head, isCovered, hasMissed } = await lookUps.locate({ topic, userId: actor.userId, position });
    if (!isCovered) {
      this.send({ position: `${head}`, reload: "true" }, { reload: true });
    } else if (hasMissed) {
      for await (const event of readMissed(db, actor, topic, { after: position, upTo: head })) {
        // A long replay goes at the client's pace, or it would make a sound client look slow.
        await link.flush();
        if (!link.isOpen) return;
        this.forward(event);
      }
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
