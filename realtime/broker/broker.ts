import { deriveKey } from "~/platform/keys.server";
import { log } from "~/platform/log.server";
import type { Settings } from "~/platform/settings.server";
import type { LoggedEvent } from "../event-log";
import { BrokerClient, type Outgoing } from "./client";
import { readFeedFrame, toFeedFrame } from "./frames";

const retryMilliseconds = 1000;

/** Stays connected to the broker for as long as it runs, and listens to the feed. */
export class Broker {
  /** Named after the secret, so that two installations on one broker cannot hear each other's positions. */
  private readonly feedTopic: string;
  isConnected = false;
  private client?: BrokerClient;
  private retry?: NodeJS.Timeout;
  private isStopped = false;
  private hasWarned = false;

  constructor(
    private readonly url: string,
    settings: Settings,
    private readonly onEvent: (event: LoggedEvent) => void,
  ) {
    this.feedTopic = `/topic/tramite.feed.${deriveKey(settings, "feed topic").toString("hex", 0, 8)}`;
    void this.connect();
  }

  async send(frames: Outgoing[]): Promise<void> {
    if (!this.client || !this.isConnected) throw new Error("The broker is not connected");
    await this.client.send(frames);
  }

  /** Nothing waits for its receipt. Without one the connection ends, and the gateways read the log. */
  tellGateways(events: LoggedEvent[]): void {
    this.send([toFeedFrame(this.feedTopic, events)]).catch(() => undefined);
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.retry);
    this.client?.close();
  }

  private async connect(): Promise<void> {
    try {
      const client = (this.client = new BrokerClient(new URL(this.url)));
      await client.signIn();
      client.subscribe(this.feedTopic, (body) => readFeedFrame(body).forEach(this.onEvent));
      this.isConnected = true;
      this.hasWarned = false;
      log.info("The broker is connected.");
      await client.ended;
    } catch (error) {
      this.isConnected = false;
      if (this.isStopped) return;
      if (!this.hasWarned) {
        log.error(
          { reason: (error as Error).message },
          "The broker is out of reach. Check that it is up, and BROKER_URL. Until then browsers are served from Postgres.",
        );
      }
      this.hasWarned = true;
      this.retry = setTimeout(() => void this.connect(), retryMilliseconds);
    }
  }
}
