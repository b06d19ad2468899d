import { connect as connectPlain } from "node:net";
import { connect as connectSecure } from "node:tls";
import stompit from "stompit";

const patienceMilliseconds = 10_000;

export interface Outgoing {
  headers: Record<string, string>;
  body: string;
}

/** One connection through stompit. Whatever goes wrong ends it, and rejects `ended` and all that waits on it. */
export class BrokerClient {
  readonly ended: Promise<never>;
  private readonly client: stompit.Client;
  private readonly waiting = new Set<(error: Error) => void>();
  private failure?: Error;

  constructor(private readonly url: URL) {
    const isSecure = ["stomps:", "stomp+ssl:"].includes(url.protocol);
    const address = {
      host: url.hostname.replace(/^\[|\]$/g, ""),
      port: Number(url.port || (isSecure ? 61612 : 61613)),
    };
    const socket = isSecure ? connectSecure(address) : connectPlain(address);
    // Artemis drops a client that is silent, and stompit's own margin of 100 ms would drop a busy Artemis.
    const margins = { heartbeatDelayMargin: 5000, heartbeatOutputMargin: 1000 };
    this.client = new stompit.Client(socket, margins);

    this.ended = new Promise((_resolve, reject) => this.waiting.add(reject));
    this.ended.catch(() => undefined);
    this.client.on("error", (error: Error) => {
      this.failure = error;
      for (const reject of this.waiting) reject(error);
    });
  }

  async signIn(): Promise<void> {
    const { hostname: host, username, password } = this.url;
    const login = username && { login: decodeURIComponent(username), passcode: decodeURIComponent(password) };
    await this.within((done) => {
      this.client.connect({ host, "heart-beat": "5000,5000", ...login }, (error) => error || done());
      this.takeOverErrors();
    });
    this.takeOverErrors();
  }

  subscribe(destination: string, onBody: (body: string) => void): void {
    this.client.subscribe({ destination, "subscription-type": "MULTICAST" }, (error, message) => {
      if (!error) message.readString("utf8", (_error, body) => body && onBody(body));
    });
  }

  /** Resolves once the broker has given a receipt for every one of them. */
  async send(frames: Outgoing[]): Promise<void> {
    let unreceipted = frames.length;
    if (unreceipted === 0) return;
    await this.within((done, noteProgress) => {
      const onReceipt = (): void => (--unreceipted === 0 ? done() : noteProgress());
      // Its types ask for an `onError` too, which would add a listener for each frame.
      const options = { onReceipt } as stompit.Client.SendOptions;
      for (const { headers, body } of frames) this.client.send({ ...headers }, options).end(body);
    });
  }

  close(reason = "it was closed"): void {
    this.client.destroy(new Error(reason));
  }

  /** stompit has no time limit for an answer to CONNECT, nor for a receipt. */
  private within(ask: (done: () => void, noteProgress: () => void) => void): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      const timer = setTimeout(() => this.close("it did not answer in time"), patienceMilliseconds);
      const settle = (error?: Error): void => {
        clearTimeout(timer);
        this.waiting.delete(settle);
        if (error) reject(error);
        else resolve();
      };
      this.waiting.add(settle);
      ask(settle, () => timer.refresh());
    });
  }

  /** stompit's own handler, which it installs at CONNECT and again at CONNECTED, crashes on an ERROR with a text body. */
  private takeOverErrors(): void {
    this.client.setCommandHandler("ERROR", (frame: unknown) =>
      this.close((frame as { headers: { message?: string } }).headers.message ?? "it sent an ERROR"),
    );
  }
}
