import { Pool } from "undici";
import { percentile } from "./figures.js";

/** @typedef {{ path: string, body?: object }} Ask */

const connections = 10;

/** Someone signed in to a server. Nothing is compressed, since no request asks for it. */
export class Caller {
  /** @param {string} url @param {Record<string, string>} headers */
  constructor(url, headers) {
    this.pool = new Pool(url, { connections });
    this.headers = { ...headers, "content-type": "application/json" };
  }

  /** A GET, or with a body a POST. Anything but 200 ends the benchmark. @param {Ask} ask */
  async text({ path, body }) {
    const method = body ? "POST" : "GET";
    const response = await this.pool.request({
      path,
      method,
      headers: this.headers,
      body: JSON.stringify(body),
    });
    const text = await response.body.text();
    if (response.statusCode !== 200)
      throw new Error(`${path} answered ${response.statusCode}: ${text.slice(0, 300)}`);
    return text;
  }

  /** @param {Ask} ask @returns {Promise<unknown>} */
  async json(ask) {
    return JSON.parse(await this.text(ask));
  }

  /** In milliseconds. @param {Ask} ask */
  async time(ask) {
    const askedAt = performance.now();
    await this.text(ask);
    return performance.now() - askedAt;
  }

  /** Keeps every connection busy for a while. @param {(turn: number) => Ask} askAt @param {number} seconds */
  async load(askAt, seconds, firstTurn = 0) {
    const startedAt = performance.now();
    /** @type {number[]} */
    const times = [];
    let turn = firstTurn;
    const keepAsking = async () => {
      while (performance.now() - startedAt < seconds * 1000) times.push(await this.time(askAt(turn++)));
    };
    await Promise.all(Array.from({ length: connections }, keepAsking));
    return { rate: (times.length * 1000) / (performance.now() - startedAt), p95: percentile(times, 0.95) };
  }
}

/**
 * @param {import("./installation.js").Installation} installation
 * @param {Parameters<typeof installation.signIn>[0]} who
 */
export const callAs = async (installation, who) =>
  new Caller(installation.url, await installation.signIn(who));
