/** Decides where an address that a user supplied may lead. */
import { lookup } from "node:dns/promises";
import { isIP } from "node:net";
import ipaddr from "ipaddr.js";

const explanations = {
  invalid: "It is not an http or https address, or it holds a password",
  forbidden: "It leads to a private network. OUTBOUND_ALLOW can allow that",
  unreachable: "It could not be reached",
  timeout: "It did not answer in time",
  tooLarge: "Its answer is too large",
  tooManyRedirects: "It redirects too many times",
};

/** The message never quotes the address, which may hold a secret. */
export class OutboundError extends Error {
  constructor(
    readonly reason: keyof typeof explanations,
    options?: ErrorOptions,
  ) {
    super(explanations[reason], options);
  }

  /** Whether the same request might do better later. */
  get isPassing(): boolean {
    return this.reason === "unreachable" || this.reason === "timeout";
  }
}

export interface Guard {
  /** The operator's addresses and CIDR ranges: `settings.outboundAllowed`. */
  allowed: readonly string[];
  resolve?: (host: string) => Promise<string[]>;
}

/** The only IPv6 block that is given out on the internet. Several outside it wrap an IPv4 address. */
const globalUnicast = "2000::/3";

const resolveByDns = async (host: string): Promise<string[]> =>
  (await lookup(host, { all: true })).map(({ address }) => address);

const withoutBrackets = (host: string): string => host.replace(/^\[(.*)\]$/, "$1");

export function isAllowedAddress(text: string, allowed: Guard["allowed"]): boolean {
  const address = ipaddr.process(text);

  function isWithin(entry: string): boolean {
    if (!entry.includes("/")) return ipaddr.process(entry).toString() === address.toString();
    const range = ipaddr.parseCIDR(entry);
    return range[0].kind() === address.kind() && address.match(range);
  }
  const isPublic = address.range() === "unicast" && (address.kind() === "ipv4" || isWithin(globalUnicast));
  return isPublic || allowed.some(isWithin);
}

export function parseWebAddress(text: string, base?: URL): URL | null {
  const url = URL.canParse(text, base) ? new URL(text, base) : null;
  return url && /^https?:$/.test(url.protocol) && !url.username && !url.password ? url : null;
}

/** For checking a form. It looks no name up, since the answer would tell a user which private ones exist. */
export function mayBeReached(text: string, allowed: Guard["allowed"]): boolean {
  const url = parseWebAddress(text);
  if (!url) return false;
  const host = withoutBrackets(url.hostname);
  return !isIP(host) || isAllowedAddress(host, allowed);
}

/** A host's addresses, if every one is allowed. Connect to these: asked again, the name may answer otherwise. */
export async function resolveAllowed(
  host: string,
  { allowed, resolve = resolveByDns }: Guard,
): Promise<string[]> {
  const name = withoutBrackets(host);
  const addresses = isIP(name)
    ? [name]
    : await resolve(name).catch((cause: unknown) =>
        Promise.reject(new OutboundError("unreachable", { cause })),
      );

  if (addresses.length === 0) throw new OutboundError("unreachable");
  if (!addresses.every((address) => isAllowedAddress(address, allowed))) throw new OutboundError("forbidden");
  return addresses;
}
