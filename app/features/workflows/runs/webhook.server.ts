/** Signed as the Standard Webhooks specification says, so that its libraries can verify a call. */
import { createHmac } from "node:crypto";
import type { Context, Visit } from "~/access/operation.server";
import { readDetails, type ContactRow } from "~/features/contacts/records.server";
import { deriveKey } from "~/platform/keys.server";
import { OutboundError } from "~/platform/outbound/guard.server";
import { requestOutbound } from "~/platform/outbound/request.server";
import type { Settings } from "~/platform/settings.server";
import type { RunRow } from "./records.server";
import { fail, next, type Step, type WebhookRequest } from "./steps.server";

const keyOf = (settings: Settings, workflowId: string): Buffer =>
  deriveKey(settings, `webhook ${workflowId}`);

export const signingSecret = (settings: Settings, workflowId: string): string =>
  `whsec_${keyOf(settings, workflowId).toString("base64")}`;

async function describeContact({ db }: Context, contact: ContactRow) {
  const { emails, phones, tags } = await readDetails(db, contact);
  const { id, type, firstName, lastName } = contact;
  return { id, type, firstName, lastName, email: emails[0] ?? null, phone: phones[0] ?? null, tags };
}

export async function prepareWebhook(
  context: Context,
  run: RunRow,
  contact: ContactRow | null,
  url: string,
): Promise<WebhookRequest> {
  const { id: runId, workflowId, trigger, occasion, createdAt } = run;
  const types = {
    date: `date.${"date" in trigger && trigger.date}`,
    silence: "contact.silent",
    watch: "watch.changed",
  };
  const type = trigger.kind === "event" ? trigger.event : types[trigger.kind];
  const data = { workflowId, runId, occasion, contact: contact && (await describeContact(context, contact)) };
  return { url, body: JSON.stringify({ type, timestamp: createdAt, data }) };
}

/** A call that was answered with a fault, or that found nobody, is repeated under the same id. One that timed out is not. */
export async function callWebhook(
  { settings, now }: Visit,
  run: RunRow,
  { url, body }: WebhookRequest,
): Promise<Step> {
  const id = `${run.id}_${run.position}`;
  const timestamp = Math.floor(now().getTime() / 1000);
  const signature = createHmac("sha256", keyOf(settings, run.workflowId))
    .update(`${id}.${timestamp}.${body}`)
    .digest("base64");
  const headers = {
    "Content-Type": "application/json",
    "Webhook-Id": id,
    "Webhook-Timestamp": timestamp,
    "Webhook-Signature": `v1,${signature}`,
  };

  try {
    const message = { method: "POST", headers, body, limits: { redirects: 0 } } as const;
    const { status } = await requestOutbound(url, message, { allowed: settings.outboundAllowed });
    if (status < 300) return next("answered", { status });
    return {
      then: status >= 500 || status === 429 ? "retry" : "failed",
      note: { code: "answered", values: { status } },
    };
  } catch (error) {
    if (!(error instanceof OutboundError)) throw error;
    if (error.reason === "unreachable") return { then: "retry", note: { code: "unreachable" } };
    if (error.reason === "tooManyRedirects") return fail("redirected");
    return fail(error.reason === "forbidden" ? "forbidden" : "webhookUnknown");
  }
}
