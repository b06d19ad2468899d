/** Wompi's protocol: the address of a checkout, the checksum of an event, and reading a transaction. */
import { createHash, timingSafeEqual } from "node:crypto";
import { z } from "zod";
import type { WompiSettings } from "./settings.server";

export const wompiCurrency = "COP";

const sha256 = (parts: string[]): string => createHash("sha256").update(parts.join("")).digest("hex");

interface Checkout {
  reference: string;
  cents: bigint;
  expiresAt: Date;
  returnUrl: string;
}

export function checkoutAddress(
  wompi: WompiSettings,
  { reference, cents, expiresAt, returnUrl }: Checkout,
): string {
  const expiry = expiresAt.toISOString();
  const address = new URL(wompi.checkoutUrl);
  address.search = new URLSearchParams({
    "public-key": wompi.publicKey,
    currency: wompiCurrency,
    "amount-in-cents": String(cents),
    reference,
    "signature:integrity": sha256([reference, String(cents), wompiCurrency, expiry, wompi.integritySecret]),
    "expiration-time": expiry,
    "redirect-url": returnUrl,
  }).toString();
  return address.href;
}

const signedEvent = z.object({
  data: z.unknown(),
  timestamp: z.union([z.number(), z.string()]),
  signature: z.object({ properties: z.array(z.string()).min(1), checksum: z.hash("sha256") }),
});

function valueAt(data: unknown, path: string): string {
  const value = path
    .split(".")
    .reduce((outer, name) => (outer as Record<string, unknown> | undefined)?.[name], data);
  return typeof value === "string" || typeof value === "number" || typeof value === "boolean"
    ? String(value)
    : "";
}

export function isSignedEvent({ eventsSecret }: WompiSettings, body: unknown): boolean {
  const { data: event } = signedEvent.safeParse(body);
  if (!event) return false;

  const { properties, checksum } = event.signature;
  const expected = sha256([
    ...properties.map((path) => valueAt(event.data, path)),
    String(event.timestamp),
    eventsSecret,
  ]);
  return timingSafeEqual(Buffer.from(expected, "hex"), Buffer.from(checksum, "hex"));
}

export const wompiTransaction = z.object({
  id: z.string(),
  status: z.string(),
  reference: z.string(),
  currency: z.string(),
  amount_in_cents: z.int(),
});
export type WompiTransaction = z.infer<typeof wompiTransaction>;

/** Null for one that Wompi does not know. Any other answer throws. */
export async function readTransaction(
  { apiUrl, privateKey }: WompiSettings,
  id: string,
): Promise<WompiTransaction | null> {
  const { fetch } = await import("undici");
  const response = await fetch(
    `${apiUrl.replace(/\/(v1\/?)?$/, "")}/v1/transactions/${encodeURIComponent(id)}`,
    {
      headers: { Authorization: `Bearer ${privateKey}` },
      signal: AbortSignal.timeout(10_000),
    },
  );
  const text = await response.text();

  if (response.status === 404) return null;
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return z.object({ data: wompiTransaction }).parse(JSON.parse(text)).data;
}
