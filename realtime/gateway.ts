import { setImmediate as letOthersRun } from "node:timers/promises";
import type { WebSocket } from "ws";
import type { Session } from "~/access/sessions.server";
import { disconnectTopic } from "~/platform/live/topics";
import type { Services } from "~/platform/runtime.server";
import { Connection, type Host } from "./connection";
import type { LoggedEvent } from "./event-log";
import { Link } from "./link";
import { createLookUps, type LookUps } from "./look-ups";
import type { Metrics } from "./metrics";

const turnSize = 50;

/** All the sockets of this process, found by user so that an event costs only its own recipients. */
export class Gateway implements Host {
  readonly lookUps: LookUps;
  private readonly connections = new Set<Connection>();
  private readonly byUser = new Map<string, Set<Connection>>();

  constructor(
    readonly services: Services,
    readonly metrics: Metrics,
    readonly getPosition: () => number,
  ) {
    this.lookUps = createLookUps(services);
  }

  get size(): number {
    return this.connections.size;
  }

  accept(socket: WebSocket): void {
    const link = new Link(socket, (reason) => this.metrics.drops.inc({ reason }));
    const connection = new Connection(link, this);
    this.connections.add(connection);
    socket.on("message", (data: Buffer) => connection.receive(data));
    socket.on("error", () => socket.terminate());
    socket.on("close", () => this.forget(connection));
  }

  admit(connection: Connection, { actor }: Session): void {
    // It may have closed while its token was being checked.
    if (!this.connections.has(connection)) return;
    this.byUser.set(actor.userId, (this.byUser.get(actor.userId) ?? new Set<Connection>()).add(connection));
  }

  deliver(event: LoggedEvent): void {
    const { sessionId } = event.payload as { sessionId?: string };
    for (const userId of event.recipients) {
      for (const connection of this.byUser.get(userId) ?? []) {
        if (event.topic !== disconnectTopic) connection.offer(event);
        else if (!sessionId || sessionId === connection.session?.id) connection.link.close();
      }
    }
  }

  async keepAlive(): Promise<void> {
    for await (const some of this.inTurns()) for (const { link } of some) link.keepAlive(Date.now());
  }

  /** A session that is revoked says so through the log. One that merely runs out or goes idle does not. */
  async closeExpired(): Promise<void> {
    for await (const some of this.inTurns()) {
      const checks = some.map(async ({ session, link }) => {
        if (session && !(await this.lookUps.findOpenSession(session.id))) link.close();
      });
      await Promise.all(checks);
    }
  }

  async drain(): Promise<void> {
    await Promise.all([...this.connections].map((connection) => connection.drain()));
  }

  /** Sockets that came together are due together, and events must not wait behind thousands of them. */
  private async *inTurns(): AsyncIterable<Connection[]> {
    const waiting = [...this.connections];
    while (waiting.length > 0) {
      yield waiting.splice(-turnSize);
      await letOthersRun();
    }
  }

  private forget(connection: Connection): void {
    this.connections.delete(connection);
    const userId = connection.session?.actor.userId ?? "";
    const own = this.byUser.get(userId);
    if (own?.delete(connection) && own.size === 0) this.byUser.delete(userId);
  }
}
