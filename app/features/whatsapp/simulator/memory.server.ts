/** What Meta and the customers' phones would hold. It is the demo's alone, and goes when the web process does. */
import { randomUUID } from "node:crypto";
import type { Visit } from "~/access/operation.server";
import type { Upload } from "~/platform/files/upload.server";
import { notFound } from "~/platform/refusal";
import type { WhatsAppSettings } from "~/platform/settings.server";
import { signBody } from "~/platform/whatsapp/graph.server";

export interface PhoneMessage {
  id: string;
  waId: string;
  isFromFirm: boolean;
  text: string;
  fileName: string | null;
  /** A template's quick replies. */
  replies: string[];
  isRead: boolean;
  at: string;
}

interface Memory {
  messages: PhoneMessage[];
  media: Map<string, Upload>;
  /** The phones that the firm's next message will not reach. */
  failing: Set<string>;
}

declare global {
  var tramiteSimulator: Memory | undefined;
}

export const memory: Memory = (globalThis.tramiteSimulator ??= {
  messages: [],
  media: new Map(),
  failing: new Set(),
});

const mostMessages = 2000;

export function remember(
  message: Pick<PhoneMessage, "waId" | "isFromFirm" | "text"> & Partial<PhoneMessage>,
): string {
  const id = `wamid.simulated.${randomUUID()}`;
  memory.messages.push({
    id,
    fileName: null,
    replies: [],
    isRead: false,
    at: new Date().toISOString(),
    ...message,
  });
  memory.messages.splice(0, memory.messages.length - mostMessages);
  return id;
}

export function rememberFile(file: Upload): string {
  const id = randomUUID();
  memory.media.set(id, file);
  return id;
}

export function requireSimulator({ settings: { whatsapp }, firm }: Visit): WhatsAppSettings {
  if (!whatsapp?.isSimulated || !firm.isDemo) throw notFound();
  return whatsapp;
}

/** Over HTTP and signed, to the same address that Meta would call. */
export async function callWebhook(whatsapp: WhatsAppSettings, value: object): Promise<void> {
  const metadata = { phone_number_id: whatsapp.phoneNumberId };
  const changes = [{ field: "messages", value: { messaging_product: "whatsapp", metadata, ...value } }];
  const body = JSON.stringify({
    object: "whatsapp_business_account",
    entry: [{ id: whatsapp.businessAccountId, changes }],
  });

  const { fetch } = await import("undici");
  const response = await fetch(new URL("/api/webhooks/whatsapp", whatsapp.apiUrl), {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-Hub-Signature-256": signBody(whatsapp, body) },
    body,
  });
  if (!response.ok) throw new Error(`The webhook answered ${await response.text()}`);
  await response.body?.cancel();
}

export const statusOf = (id: string, waId: string, status: string) => ({
  id,
  status,
  recipient_id: waId,
  timestamp: String(Math.floor(Date.now() / 1000)),
});
