import { eq } from "drizzle-orm";
import { only } from "~db/client.server";
import { users } from "~db/schema/users";
import type { Actor } from "~/access/actor";
import { listActors } from "~/access/load-actor.server";
import type { Context } from "~/access/operation.server";
import { daysFrom } from "~/platform/days";
import type { Firm } from "~/platform/firm.server";
import type { Services } from "~/platform/runtime.server";

/** Lets the demo use the product's own operations, as one person or another, on a clock that it moves. */
export class Stage {
  private readonly start: Date;
  private clock: Date;
  private seed = 2_004_328_734;

  constructor(
    readonly services: Services,
    private readonly firm: Firm,
  ) {
    this.start = this.clock = services.now();
  }

  /** Moves the clock to an office hour some days before the demo was loaded. */
  goBack(days: number): void {
    const moment = daysFrom(this.start, -days);
    // From 08:00 to 15:00 in Bogotá.
    moment.setUTCHours(13, this.between(0, 420));
    this.clock = new Date(Math.min(moment.getTime(), this.start.getTime() - this.between(5, 9) * 3_600_000));
  }

  /** Each use takes a few minutes, so that no two things happen in the same instant. */
  as(actor: Actor): Context {
    const at = new Date(Math.min(this.clock.getTime() + this.between(1, 6) * 60_000, this.start.getTime()));
    this.clock = at;
    const visit = { sessionId: null, clientAddress: "unknown", source: "system", language: "es" } as const;
    return { ...this.services, ...visit, firm: this.firm, actor, now: () => at };
  }

  async loadActor(email: string): Promise<Actor> {
    return only(await listActors(this.services.db, eq(users.email, email)));
  }

  /** Seeded, so that every demo has the same people. */
  between(lowest: number, highest: number): number {
    this.seed = (this.seed * 48_271) % 2_147_483_647;
    return lowest + (this.seed % (highest - lowest + 1));
  }

  chance(percent: number): boolean {
    return this.between(1, 100) <= percent;
  }

  pick<Choice>(choices: readonly Choice[]): Choice {
    return only(choices.slice(this.between(0, choices.length - 1)));
  }
}
