import type { StompHeaders } from "@stomp/stompjs";
import type { WebSocket } from "ws";
import { FrameCodec } from "./frames";

const heartbeatMilliseconds = 20_000;
const connectMilliseconds = 10_000;
const maximumUnsentBytes = 4 * 1024 * 1024;

/** The wire under a connection: it writes frames, keeps the heartbeat, and drops a slow or silent peer. */
export class Link {
  readonly codec = new FrameCodec();
  private lastHeard = Date.now();
  private lastSent = Date.now();
  private connectBy: number | null = Date.now() + connectMilliseconds;
  private sendEvery = Infinity;
  private hearEvery = Infinity;

  constructor(private readonly socket: WebSocket) {
    socket.on("message", () => (this.lastHeard = Date.now()));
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

  /** Called every second or so. */
  keepAlive(now: number): void {
    const isSilent = now - this.lastHeard > this.hearEvery * 2 || now > (this.connectBy ?? Infinity);
    if (isSilent) this.socket.terminate();
    else if (now - this.lastSent > this.sendEvery * 0.8) this.write("\n");
  }

  close(): void {
    this.socket.close();
  }

  private write(data: string | ArrayBuffer): void {
    // It will come back with its last position, and lose nothing.
    if (this.socket.bufferedAmount > maximumUnsentBytes) return this.socket.terminate();
    this.lastSent = Date.now();
    this.socket.send(data);
  }
}
