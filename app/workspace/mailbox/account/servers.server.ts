/** The way to a person's own mail servers, which leads through the outbound guard. */
import { isIP } from "node:net";
import type { ImapFlow } from "imapflow";
import type { mailAccounts } from "~db/schema/mailbox";
import { unseal } from "~/platform/keys.server";
import { isAllowedAddress, OutboundError, resolveAllowed } from "~/platform/outbound/guard.server";
import type { Settings } from "~/platform/settings.server";
import type { ProblemCode } from "../problems.server";

export type AccountRow = typeof mailAccounts.$inferSelect;

type Protocol = "imap" | "smtp";
type Servers = Pick<AccountRow, "username" | "sealedPassword" | `${Protocol}${"Host" | "Port" | "Security"}`>;

export class ServerProblem extends Error {
  constructor(readonly code: ProblemCode) {
    super(code);
  }
}

export const longestMailBytes = 40 * 1024 * 1024;

const timeouts = { connectionTimeout: 15_000, greetingTimeout: 15_000, socketTimeout: 60_000 };

/** It connects to the address that was checked, and holds the certificate to the name that was typed. */
async function connectionTo(settings: Settings, account: Servers, protocol: Protocol) {
  const [name, security] = [account[`${protocol}Host`], account[`${protocol}Security`]];
  const addresses = await resolveAllowed(name, { allowed: settings.outboundAllowed });
  const host = addresses.find((address) => isIP(address) === 4) ?? addresses[0];
  if (!host) throw new ServerProblem("unreachable");
  const isOnInternet = isAllowedAddress(host, []);
  if (security === "none" && isOnInternet) throw new ServerProblem("needsEncryption");

  const pass = await unseal(settings, account.sealedPassword);
  if (pass === null) throw new ServerProblem("passwordLost");
  return {
    host,
    port: account[`${protocol}Port`],
    servername: isIP(name) ? undefined : name,
    secure: security === "tls",
    auth: { user: account.username, pass },
    ...timeouts,
  };
}

export async function withImap<Result>(
  settings: Settings,
  account: Servers,
  work: (client: ImapFlow) => Promise<Result>,
): Promise<Result> {
  const { ImapFlow } = await import("imapflow");
  const client = new ImapFlow({
    ...(await connectionTo(settings, account, "imap")),
    doSTARTTLS: account.imapSecurity === "starttls",
    maxLiteralSize: longestMailBytes,
    disableAutoIdle: true,
    logger: false,
  });
  // The command under way fails too. With no listener, this would end the process.
  client.on("error", () => undefined);
  // A server that answers a byte at a time never trips the socket's timeout.
  const limit = setTimeout(() => client.close(), 5 * 60_000);
  try {
    await client.connect();
    return await work(client);
  } finally {
    clearTimeout(limit);
    client.close();
  }
}

export async function openSmtp(settings: Settings, account: Servers) {
  const { createTransport } = await import("nodemailer");
  return createTransport({
    ...(await connectionTo(settings, account, "smtp")),
    requireTLS: account.smtpSecurity === "starttls",
    ignoreTLS: account.smtpSecurity === "none",
  });
}

export function problemOf(error: unknown): ProblemCode {
  if (error instanceof ServerProblem) return error.code;
  if (error instanceof OutboundError) return error.reason === "forbidden" ? "privateHost" : "unreachable";
  const { code, message, authenticationFailed, tlsFailed } = error as Partial<Record<string, unknown>>;
  if (authenticationFailed || code === "EAUTH") return "signInRefused";
  if (/cert/i.test(`${String(code)} ${String(message)}`)) return "certificate";
  if (tlsFailed || /TLS|SSL/.test(`${String(code)} ${String(message)}`)) return "wrongSecurity";
  return "unreachable";
}
