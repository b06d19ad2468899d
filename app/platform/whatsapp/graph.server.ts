/** The Cloud API's calls. Each throws a `GraphError`, or `OutcomeUnknown` where it may have taken effect. */
import { createHmac } from "node:crypto";
import { Readable } from "node:stream";
import type { RequestInit } from "undici";
import { z } from "zod";
import type { WhatsAppSettings } from "../settings.server";
import { ownCodes } from "./failures";

export class GraphError extends Error {
  constructor(
    readonly code: number,
    details: string,
  ) {
    super(details);
  }
}

export class OutcomeUnknown extends Error {}

export const metaError = z.object({
  code: z.int32(),
  title: z.string().optional(),
  message: z.string().optional(),
  error_data: z.object({ details: z.string().optional() }).optional().catch(undefined),
});

export const toGraphError = ({ code, error_data, message, title }: z.output<typeof metaError>): GraphError =>
  new GraphError(code, error_data?.details ?? message ?? title ?? "");

export const signBody = ({ appSecret }: WhatsAppSettings, body: Uint8Array | string): string =>
  `sha256=${createHmac("sha256", appSecret).update(body).digest("hex")}`;

const transferMilliseconds = 90_000;

/** Failures of the connection itself, before a byte of the request has left. */
const neverLeft = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E\w+UNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT/;

async function request(whatsapp: WhatsAppSettings, url: string, { headers, ...options }: Options = {}) {
  const { fetch } = await import("undici");
  return fetch(url, {
    signal: AbortSignal.timeout(whatsapp.timeoutMilliseconds),
    headers: { Authorization: `Bearer ${whatsapp.accessToken}`, ...headers },
    ...options,
  }).catch((error: Error) => {
    const { code = "", message } = (error.cause ?? error) as NodeJS.ErrnoException;
    throw neverLeft.test(code) ? new GraphError(ownCodes.unreachable, code) : new OutcomeUnknown(message);
  });
}

type Options = Omit<RequestInit, "headers"> & { headers?: Record<string, string> };

/** The answer decides, not its status: throttling can be a 400, and a proxy's 502 says nothing of the message. */
async function ask<Answer>(
  whatsapp: WhatsAppSettings,
  path: string,
  answer: z.ZodType<Answer>,
  options?: Options,
): Promise<Answer> {
  const response = await request(whatsapp, `${whatsapp.apiUrl}/${path}`, options);
  const body = await response.json().catch(() => null);
  const refusal = z.object({ error: metaError }).safeParse(body).data;
  if (refusal) throw toGraphError(refusal.error);

  const parsed = answer.safeParse(body);
  if (response.ok && parsed.success) return parsed.data;
  throw new OutcomeUnknown(`HTTP ${response.status}`);
}

const asMessage = (fields: object): Options => ({
  method: "POST",
  headers: { "Content-Type": "application/json" },
  body: JSON.stringify({ messaging_product: "whatsapp", ...fields }),
});

const accepted = z.object({ messages: z.tuple([z.object({ id: z.string() })], z.unknown()) });

/** Answers the message's id. */
export async function postToGraph(whatsapp: WhatsAppSettings, message: object): Promise<string> {
  const path = `${whatsapp.phoneNumberId}/messages`;
  return (await ask(whatsapp, path, accepted, asMessage(message))).messages[0].id;
}

export async function markAsRead(whatsapp: WhatsAppSettings, waMessageId: string): Promise<void> {
  const reading = asMessage({ status: "read", message_id: waMessageId });
  await ask(whatsapp, `${whatsapp.phoneNumberId}/messages`, z.unknown(), reading);
}

export async function uploadMedia(
  whatsapp: WhatsAppSettings,
  { name, type, bytes }: { name: string; type: string; bytes: Uint8Array<ArrayBuffer> },
): Promise<string> {
  const { FormData } = await import("undici");
  const { Blob } = await import("node:buffer");
  const body = new FormData();
  body.set("messaging_product", "whatsapp");
  body.set("type", type);
  body.set("file", new Blob([bytes], { type }), name);

  const options = { method: "POST", body, signal: AbortSignal.timeout(transferMilliseconds) };
  const path = `${whatsapp.phoneNumberId}/media`;
  return (await ask(whatsapp, path, z.object({ id: z.string() }), options)).id;
}

/** An address lasts five minutes, so each try asks for its own. */
export async function openMedia(whatsapp: WhatsAppSettings, mediaId: string): Promise<Readable> {
  const { url } = await ask(whatsapp, encodeURIComponent(mediaId), z.object({ url: z.url() }));
  const { protocol, hostname } = new URL(url);
  // The token goes with the request, so it is made to Meta alone.
  const isMetas = protocol === "https:" && /\.(fbsbx\.com|facebook\.com|whatsapp\.net)$/.test(hostname);
  if (!isMetas && hostname !== new URL(whatsapp.apiUrl).hostname)
    throw new GraphError(100, `The file is said to be at ${hostname}, which is not Meta's.`);

  const response = await request(whatsapp, url, { signal: AbortSignal.timeout(transferMilliseconds) });
  if (response.ok && response.body) return Readable.fromWeb(response.body);
  await response.body?.cancel();
  throw new OutcomeUnknown(`HTTP ${response.status}`);
}

const optionalText = z.string().default("");

const template = z.object({
  name: z.string(),
  language: z.string(),
  status: z.string(),
  category: optionalText,
  components: z
    .array(
      z.object({
        type: z.string().toUpperCase(),
        format: z.string().optional(),
        text: optionalText,
        buttons: z.array(z.object({ type: z.string(), text: optionalText, url: optionalText })).default([]),
      }),
    )
    .default([]),
});
export type MetaTemplate = z.output<typeof template>;

const templatePage = z.object({
  data: z.array(template),
  paging: z.object({ next: z.url() }).partial().nullish(),
});

export async function listMetaTemplates(
  whatsapp: WhatsAppSettings,
  query = "?limit=100",
): Promise<MetaTemplate[]> {
  const path = `${whatsapp.businessAccountId}/message_templates${query}`;
  const { data, paging } = await ask(whatsapp, path, templatePage);
  const next = paging?.next && new URL(paging.next).search;
  return next && next !== query ? [...data, ...(await listMetaTemplates(whatsapp, next))] : data;
}

/** It tries the address, the token and the number's id, and sends nothing. */
export const readOwnNumber = (whatsapp: WhatsAppSettings): Promise<unknown> =>
  ask(whatsapp, whatsapp.phoneNumberId, z.object({ id: z.string() }));
