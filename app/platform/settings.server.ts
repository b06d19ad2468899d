import { createHash } from "node:crypto";
import { join, resolve } from "node:path";
import { variables, type Variables } from "./environment.server";

/** A problem that the operator can mend. The command prints its message as one line, with no stack. */
export class StartupError extends Error {}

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

export interface BackupSettings {
  schedule: string | undefined;
  /** Where they go when there is no bucket. */
  directory: string;
  bucketUrl: string | undefined;
  keep: number;
  passphrase: string | undefined;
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
  brokerUrl: string | undefined;
  runBridge: boolean;
  s3Url: string | undefined;
  backups: BackupSettings;
  metricsToken: string | undefined;
  /** The private addresses and ranges that a user's link may lead to. */
  outboundAllowed: string[];
  trustProxy: boolean;
  runWorker: boolean;
}

function readVariables(environment: NodeJS.ProcessEnv): Variables {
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
  if (!values.RUN_BRIDGE && !values.BROKER_URL)
    throw new StartupError("RUN_BRIDGE may be false only when BROKER_URL is set.");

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
    brokerUrl: values.BROKER_URL,
    runBridge: values.RUN_BRIDGE,
    s3Url: values.S3_URL,
    backups: {
      schedule: values.BACKUP_SCHEDULE,
      directory: resolve(values.BACKUP_DIR ?? join(values.DATA_DIR, "backups")),
      bucketUrl: values.BACKUP_URL,
      keep: values.BACKUP_KEEP,
      passphrase: values.BACKUP_PASSPHRASE,
    },
    metricsToken: values.METRICS_TOKEN,
    outboundAllowed: values.OUTBOUND_ALLOW,
    trustProxy: values.TRUST_PROXY,
    runWorker: values.RUN_WORKER,
  };
}

function readGoogle(values: Variables): GoogleSettings | null {
  const { GOOGLE_CLIENT_ID: clientId, GOOGLE_CLIENT_SECRET: clientSecret } = values;
  if (clientId && clientSecret) return { clientId, clientSecret, discoveryUrl: values.GOOGLE_DISCOVERY_URL };
  if (!clientId && !clientSecret) return null;
  throw new StartupError("GOOGLE_CLIENT_ID and GOOGLE_CLIENT_SECRET must be set together.");
}

function readWompi(values: Variables): WompiSettings | null {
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

function readWhatsApp(values: Variables): WhatsAppSettings | null {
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
