import { once } from "node:events";
import type { IncomingHttpHeaders } from "node:http";
import { isIP, type LookupFunction } from "node:net";
import { OutboundError, parseWebAddress, resolveAllowed, type Guard } from "./guard.server";

/** The time covers everything: look-ups, redirects and the last byte. */
const defaultLimits = { milliseconds: 10_000, bytes: 5 * 1024 * 1024, redirects: 5 };

type Limits = typeof defaultLimits;

interface Message {
  method?: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  headers?: Record<string, string | number>;
  body?: string | Buffer | null;
}

export interface OutboundResponse {
  /** Where the redirects ended. */
  url: URL;
  status: number;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

interface Options extends Message {
  limits?: Partial<Limits>;
  /** Makes a redirect the answer, for a caller that has its own say on where it leads. */
  stopsAtRedirect?: boolean;
}

const redirectStatuses = [301, 302, 303, 307, 308];

export const locationOf = ({ status, headers: { location } }: OutboundResponse): string | null =>
  redirectStatuses.includes(status) && typeof location === "string" ? location : null;

/** The one way to an address that a user supplied. Any status is an answer, and all else an `OutboundError`. */
export async function requestOutbound(
  address: string,
  { limits: ownLimits, stopsAtRedirect, ...message }: Options,
  guard: Guard,
): Promise<OutboundResponse> {
  const limits = { ...defaultLimits, ...ownLimits };
  const signal = AbortSignal.timeout(limits.milliseconds);

  async function follow(url: URL | null, sent: Message, redirects: number): Promise<OutboundResponse> {
    if (!url) throw new OutboundError("invalid");
    const addresses = await resolveAllowed(url.hostname, guard);
    const response = await exchange(url, addresses, sent, limits, signal);

    const location = locationOf(response);
    if (location === null || stopsAtRedirect) return response;
    if (redirects === limits.redirects) throw new OutboundError("tooManyRedirects");
    const next = parseWebAddress(location, url);
    return follow(next, redirected(sent, response.status, next?.origin === url.origin), redirects + 1);
  }

  try {
    // A look-up cannot be aborted, only left behind.
    const expiry = once(signal, "abort").then(() => Promise.reject(new OutboundError("timeout")));
    return await Promise.race([follow(parseWebAddress(address), message, 0), expiry]);
  } catch (cause) {
    if (cause instanceof OutboundError) throw cause;
    throw new OutboundError(signal.aborted ? "timeout" : "unreachable", { cause });
  }
}

async function exchange(
  url: URL,
  addresses: string[],
  { method = "GET", headers = {}, body }: Message,
  limits: Limits,
  signal: AbortSignal,
): Promise<OutboundResponse> {
  const { Client } = await import("undici");
  signal.throwIfAborted();
  // The name still goes in the Host header and is held against the certificate, but is not looked up again.
  const checked = addresses.map((address) => ({ address, family: isIP(address) }));
  const lookup: LookupFunction = (_host, _options, answer) => process.nextTick(answer, null, checked);
  const client = new Client(url.origin, {
    connect: { lookup, timeout: limits.milliseconds },
    autoSelectFamily: true,
  });

  try {
    const response = await client.request({
      path: url.pathname + url.search,
      method,
      headers: Object.entries(headers).flat().map(String),
      body,
      signal,
    });
    const content = await readUpTo(response.body, limits.bytes);
    return { url, status: response.statusCode, headers: response.headers, body: content };
  } finally {
    await client.destroy();
  }
}

async function readUpTo(body: AsyncIterable<Buffer>, limit: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > limit) throw new OutboundError("tooLarge");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Only 307 and 308 repeat a body, and another site gets no header that could be a credential. */
function redirected(message: Message, status: number, isSameOrigin: boolean): Message {
  const keepsBody = status >= 307;
  const isKept = ([name]: [string, unknown]): boolean =>
    /^content-/i.test(name) ? keepsBody : isSameOrigin || /^(accept|user-agent)/i.test(name);
  const headers = Object.fromEntries(Object.entries(message.headers ?? {}).filter(isKept));
  return keepsBody ? { ...message, headers } : { headers };
}
