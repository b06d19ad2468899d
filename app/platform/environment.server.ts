/** Each environment variable. Its description finishes the sentence that refuses a bad value. */
import { z } from "zod";

const port = z.coerce.number().int().min(1).max(65_535).describe("a port from 1 to 65535");
const onOrOff = z.stringbool().describe("true or false");
const webAddress = z.url({ protocol: /^https?$/ }).describe("an http or https address");

const bucketAddress = z
  .url({ protocol: /^https?$/, abort: true })
  .refine((url) => hasReadableLogin(url) && new URL(url).pathname.length > 1)
  .describe("an address such as https://KEY:SECRET@s3.example.com/bucket");

/** A % that starts no escape, which a password pasted as it is may have. */
function hasReadableLogin(url: string): boolean {
  const { username, password } = new URL(url);
  return !/%(?![\da-f]{2})/i.test(`${username}:${password}`);
}

export const variables = z.object({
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
  BROKER_URL: z
    .url({ protocol: /^(stomp|stomps|stomp\+ssl|tcp)$/, hostname: /./, abort: true })
    .refine(hasReadableLogin)
    .describe("a stomp:// or stomps:// address")
    .optional(),
  RUN_BRIDGE: onOrOff.default(true),
  S3_URL: bucketAddress.optional(),
  BACKUP_SCHEDULE: z.string().describe("a crontab time").optional(),
  BACKUP_DIR: z.string().describe("a folder").optional(),
  BACKUP_URL: bucketAddress.optional(),
  BACKUP_KEEP: z.coerce.number().int().min(1).describe("a number of backups, at least 1").default(14),
  BACKUP_PASSPHRASE: z.string().min(16).describe("at least 16 characters").optional(),
  METRICS_TOKEN: z
    .string()
    .regex(/^\S{16,}$/)
    .describe("at least 16 characters, with no space")
    .optional(),
  TRUST_PROXY: onOrOff.default(false),
  RUN_WORKER: onOrOff.default(true),
  LOG_LEVEL: z
    .enum(["debug", "info", "warn", "error", "silent"])
    .describe("debug, info, warn, error or silent")
    .default("info"),
});

export type Variables = z.output<typeof variables>;
