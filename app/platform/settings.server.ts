import { createHash } from "node:crypto";
import { resolve } from "node:path";
import { z } from "zod";

/** A problem that the operator can mend. The command prints its message as one line, with no stack. */
export class StartupError extends Error {}

const port = z.coerce.number().int().min(1).max(65_535).describe("a port from 1 to 65535");
const onOrOff = z.stringbool().describe("true or false");
const webAddress = z.url({ protocol: /^https?$/ }).describe("an http or https address");

const variables = z.object({
  HOST: z.union([z.hostname(), z.ipv6()]).describe("a host name or an IP address").default("127.0.0.1"),
  PORT: port.default(3000),
  REALTIME_PORT: port.optional(),
  APP_URL: z
    .url({ protocol: /^https?$/, abort: true })
    .refine((url) => new URL(url).pathname === "/")
    .describe("an http or https address with no path")
    .optional(),
  REALTIME_URL: z
    .url({ protocol: /^wss?$/ })
    .describe("a ws or wss address")
    .optional(),
  DATA_DIR: z.string().describe("a folder").default(".tramite/data"),
  DATABASE_URL: z
    .url({ protocol: /^postgres(ql)?$/ })
    .describe("a postgres:// address")
    .optional(),
  SECRET: z.string().min(32).describe("at least 32 characters").optional(),
  SMTP_URL: z
    .url({ protocol: /^smtps?$/ })
    .describe("an smtp:// or smtps:// address")
    .optional(),
  MAIL_FROM: z
    .string()
    .regex(/^(.+ <\S+@\S+>|[^\s<>]+@[^\s<>]+)$/)
    .describe("an email address, alone or as Name <address>")
    .optional(),
  GOOGLE_CLIENT_ID: z.string().describe("the id of an OAuth client").optional(),
  GOOGLE_CLIENT_SECRET: z.string().describe("the secret of an OAuth client").optional(),
  GOOGLE_DISCOVERY_URL: webAddress.default("https://accounts.google.com/.well-known/openid-configuration"),
  WOMPI_PUBLIC_KEY: z.string().describe("Wompi's public key").optional(),
  WOMPI_PRIVATE_KEY: z.string().describe("Wompi's private key").optional(),
  WOMPI_INTEGRITY_SECRET: z.string().describe("Wompi's integrity secret").optional(),
  WOMPI_EVENTS_SECRET: z.string().describe("Wompi's events secret").optional(),
  WOMPI_API_URL: webAddress.optional(),
  WOMPI_CHECKOUT_URL: webAddress.default("https://checkout.wompi.co/p/"),
  WHATSAPP_APP_SECRET: z.string().describe("the secret of the Meta app").optional(),
  WHATSAPP_VERIFY_TOKEN: z.string().describe("the webhook's verify token").optional(),
  WHATSAPP_ACCESS_TOKEN: z.string().describe("a system user's access token").optional(),
  WHATSAPP_PHONE_NUMBER_ID: z.string().describe("the id of the phone number").optional(),
  WHATSAPP_BUSINESS_ACCOUNT_ID: z.string().describe("the id of the business account").optional(),
  WHATSAPP_API_URL: webAddress.default("https://graph.facebook.com/v26.0"),
  /** `tramite start --demo` sets it for the processes that it starts. */
  WHATSAPP_SIMULATOR: onOrOff.default(false),
  OUTBOUND_ALLOW: z
    .string()
    .transform((list) => list.split(",").map((entry) => entry.trim()))
    .pipe(z.array(z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()])))
    .describe("IP addresses or CIDR ranges, separated by commas")
    .default([]),
  TRUST_PROXY: onOrOff.default(false),
  RUN_WORKER: onOrOff.default(true),
  LOG_LEVEL: z
    .enum(["debug", "info", "warn", "error", "silent"])
    .describe("debug, info, warn, error or silent")
    .default("info"),
});

export interface MailSettings {
  url: string;
  from: string;
}

export interface GoogleSettings {
  clientId: string;
  clientSecret: string;
  discoveryUrl: string;
}

export interface WompiSettings {
  publicKey: string;
  privateKey: string;
  integritySecret: string;
  eventsSecret: string;
  apiUrl: string;
  checkoutUrl: string;
}

export interface WhatsAppSettings {
  appSecret: string;
  verifyToken: string;
  accessToken: string;
  phoneNumberId: string;
  businessAccountId: string;
  apiUrl: string;
  /** How long Meta may take to answer. */
  timeoutMilliseconds: number;
  isSimulated: boolean;
}

export interface Settings {
  host: string;
  port: number;
  realtimePort: number;
  appUrl: string;
  realtimeUrl: string;
  dataDirectory: string;
  /** The command fills these two in, from the data folder, before it starts a process. */
  databaseUrl: string | undefined;
  secret: string | undefined;
  mail: MailSettings | null;
  google: GoogleSettings | null;
  wompi: WompiSettings | null;
  whatsapp: WhatsAppSettings | null;
  /** The private addresses and ranges that a user's link may lead to. */
  outboundAllowed: string[];
  trustProxy: boolean;
  runWorker: boolean;
}

function readVariables(environment: NodeJS.ProcessEnv): z.output<typeof variables> {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value !== ""));
  const result = variables.safeParse(given);
  if (result.success) return result.data;

  const name = result.error.issues[0]?.path[0] as keyof typeof variables.shape;
  throw new StartupError(`${name} must be ${variables.shape[name].unwrap().description}.`);
}

export function readSettings(environment: NodeJS.ProcessEnv = process.env): Settings {
  const values = readVariables(environment);
  const realtimePort = values.REALTIME_PORT ?? values.PORT + 1;
  if (realtimePort === values.PORT || realtimePort > 65_535) {
    throw new StartupError("REALTIME_PORT must be a port from 1 to 65535, other than PORT.");
  }

  const appUrl = new URL(values.APP_URL ?? `http://${reachableHost(values.HOST)}:${values.PORT}`);
  // Only a proxy can give the site https, and then it serves the socket under the same origin.
  const socketOrigin =
    appUrl.protocol === "https:" ? `wss://${appUrl.host}` : `ws://${appUrl.hostname}:${realtimePort}`;

  return {
    host: values.HOST,
    port: values.PORT,
    realtimePort,
    appUrl: appUrl.origin,
    realtimeUrl: values.REALTIME_URL ?? `${socketOrigin}/ws`,
    dataDirectory: resolve(values.DATA_DIR),
    databaseUrl: values.DATABASE_URL,
    secret: values.SECRET,
    mail: values.SMTP_URL
      ? { url: values.SMTP_URL, from: values.MAIL_FROM ?? `no-reply@${appUrl.hostname}` }
      : null,
    google: readGoogle(values),
    wompi: readWompi(values),
    whatsapp: readWhatsApp(values),
    outboundAllowed: values.OUTBOUND_ALLOW,
    trustProxy: values.TRUST_PROXY,
    runWorker: values.RUN_WORKER,
  };
}

function readGoogle(values: z.output<typeof variables>): GoogleSettings | null {
  const { GOOGLE_CLIENT_ID: clientId, GOOGLE_CLIENT_SECRET: clientSecret } = values;
  if (clientId && clientSecret) return { clientId, clientSecret, discoveryUrl: values.GOOGLE_DISCOVERY_URL };
  if (!clientId && !clientSecret) return null;
  throw new StartupError("GOOGLE_CLIENT_ID and GOOGLE_CLIENT_SECRET must be set together.");
}

function readWompi(values: z.output<typeof variables>): WompiSettings | null {
  const { WOMPI_PUBLIC_KEY: publicKey, WOMPI_PRIVATE_KEY: privateKey } = values;
  const { WOMPI_INTEGRITY_SECRET: integritySecret, WOMPI_EVENTS_SECRET: eventsSecret } = values;
  if (publicKey && privateKey && integritySecret && eventsSecret) {
    const ownApi = `https://${publicKey.startsWith("pub_test_") ? "sandbox" : "production"}.wompi.co`;
    const addresses = { apiUrl: values.WOMPI_API_URL ?? ownApi, checkoutUrl: values.WOMPI_CHECKOUT_URL };
    return { publicKey, privateKey, integritySecret, eventsSecret, ...addresses };
  }
  if (!publicKey && !privateKey && !integritySecret && !eventsSecret) return null;
  throw new StartupError(
    "WOMPI_PUBLIC_KEY, WOMPI_PRIVATE_KEY, WOMPI_INTEGRITY_SECRET and WOMPI_EVENTS_SECRET must be set together.",
  );
}

export const whatsappVariables = [
  "WHATSAPP_APP_SECRET",
  "WHATSAPP_VERIFY_TOKEN",
  "WHATSAPP_ACCESS_TOKEN",
  "WHATSAPP_PHONE_NUMBER_ID",
  "WHATSAPP_BUSINESS_ACCOUNT_ID",
] as const;

function readWhatsApp(values: z.output<typeof variables>): WhatsAppSettings | null {
  const missing = whatsappVariables.filter((name) => !values[name]);
  const isSimulated = missing.length === whatsappVariables.length;
  if (isSimulated && !values.WHATSAPP_SIMULATOR) return null;
  if (!isSimulated && missing.length > 0)
    throw new StartupError(`WhatsApp also needs ${missing.join(", ")}.`);

  const read = (name: (typeof whatsappVariables)[number]): string =>
    values[name] ?? createHash("sha256").update(`${name}:${values.SECRET}`).digest("hex");
  const simulatorUrl = `http://${reachableHost(values.HOST)}:${values.PORT}/simulated-graph`;
  return {
    appSecret: read("WHATSAPP_APP_SECRET"),
    verifyToken: read("WHATSAPP_VERIFY_TOKEN"),
    accessToken: read("WHATSAPP_ACCESS_TOKEN"),
    phoneNumberId: values.WHATSAPP_PHONE_NUMBER_ID ?? "simulated-number",
    businessAccountId: values.WHATSAPP_BUSINESS_ACCOUNT_ID ?? "simulated-account",
    apiUrl: isSimulated ? simulatorUrl : values.WHATSAPP_API_URL.replace(/\/$/, ""),
    timeoutMilliseconds: 15_000,
    isSimulated,
  };
}

/** The host of a URL that reaches a server listening on `host`, from the same machine. */
export function reachableHost(host: string): string {
  if (host === "0.0.0.0" || host === "::") return "127.0.0.1";
  return host.includes(":") ? `[${host}]` : host;
}
