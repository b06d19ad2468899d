import type { StompHeaders } from "@stomp/stompjs";
import type { WebSocket } from "ws";
import { FrameCodec } from "./frames";

const heartbeatMilliseconds = 20_000;
const connectMilliseconds = 20_000;
const pingMilliseconds = 30_000;
const maximumUnsentBytes = 4 * 1024 * 1024;
const maximumUnsentMilliseconds = 30_000;

type DropReason = "slow" | "silent" | "anonymous";

/** The wire under a connection: it writes frames, keeps the heartbeat, and drops a slow or silent peer. */
export class Link {
  readonly codec = new FrameCodec();
  private lastHeard = Date.now();
  private lastSent = Date.now();
  private lastFlushed = Date.now();
  private pingedAt: number | null = null;
  private lastPong = 0;
  private connectBy: number | null = Date.now() + connectMilliseconds;
  private sendEvery = Infinity;
  private hearEvery = Infinity;

  constructor(
    private readonly socket: WebSocket,
    private readonly onDrop: (reason: DropReason) => void,
  ) {
    socket.on("message", () => (this.lastHeard = Date.now()));
    socket.on("pong", () => (this.lastPong = Date.now()));
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  /** Takes the client's `heart-beat` header, and answers ours. A zero turns that direction off. */
  agreeOnHeartbeat(offer = "0,0"): string {
    const [canSend, wantsToHear] = offer.split(",").map(Number);
    const agree = (theirs = 0): number => (theirs > 0 ? Math.max(theirs, heartbeatMilliseconds) : Infinity);
    this.hearEvery = agree(canSend);
    this.sendEvery = agree(wantsToHear);
    this.connectBy = null;
    return `${heartbeatMilliseconds},${heartbeatMilliseconds}`;
  }

  send(command: string, headers: StompHeaders, body?: unknown): void {
    this.write(this.codec.encode(command, headers, body));
  }

  /** Resolves once all that was sent has left this process, or the socket has closed. */
  async flush(): Promise<void> {
    if (this.socket.bufferedAmount > 0) await new Promise((resolve) => this.socket.ping("", false, resolve));
    this.lastFlushed = Date.now();
  }

  /** Called every second or so. */
  keepAlive(now: number): void {
    if (!this.isOpen) return;
    if (this.socket.bufferedAmount === 0) this.lastFlushed = now;

    if (now > (this.connectBy ?? Infinity)) this.drop("anonymous");
    else if (now - this.lastFlushed > maximumUnsentMilliseconds) this.drop("slow");
    else if (now - this.lastHeard > this.hearEvery * 2 || this.ignoresPing(now)) this.drop("silent");
    else if (now - this.lastSent > this.sendEvery * 0.8) this.write("\n");
  }

  close(code?: number): void {
    this.socket.close(code);
  }

  /** A client that offers no heartbeat may vanish too. WebSocket's own ping finds that out. */
  private ignoresPing(now: number): boolean {
    if (now - Math.max(this.lastHeard, this.lastPong) < pingMilliseconds) this.pingedAt = null;
    else if (this.pingedAt === null) {
      this.pingedAt = now;
      this.socket.ping();
    }
    return now - (this.pingedAt ?? now) > pingMilliseconds;
  }

  private write(data: string | ArrayBuffer): void {
    if (!this.isOpen) return;
    if (this.socket.bufferedAmount > maximumUnsentBytes) return this.drop("slow");
    this.lastSent = Date.now();
    this.socket.send(data);
  }

  /** It can come back with its last position, and lose nothing. */
  private drop(reason: DropReason): void {
    this.onDrop(reason);
    this.socket.terminate();
  }
}
