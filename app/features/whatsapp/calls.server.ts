import { z } from "zod";
import { messageView } from "~/features/chats/message-views.server";
import { defineCall } from "~/http/calls/define.server";
import { limits } from "~/platform/limits";
import { openLine } from "./line.server";
import { retryMessage } from "./outbound/retry.server";
import { offeredTemplate, offerTemplates, sendTemplate } from "./templates/send-template.server";
import { answerHandshake, receiveWebhook } from "./webhook/receive.server";

const params = { id: "chatId" };

export const whatsappCalls = [
  defineCall({
    method: "GET",
    path: "/api/webhooks/whatsapp",
    summary: "Meta's handshake. It answers the challenge when the verify token is right",
    operation: answerHandshake,
    body: {
      schema: z.object({
        "hub.mode": z.string(),
        "hub.verify_token": z.string(),
        "hub.challenge": z.string(),
      }),
    },
    output: "text",
  }),
  defineCall({
    method: "POST",
    path: "/api/webhooks/whatsapp",
    summary: "Meta's updates, signed in X-Hub-Signature-256",
    operation: receiveWebhook,
    body: {
      schema: z.object({ object: z.string(), entry: z.array(z.object({ changes: z.array(z.unknown()) })) }),
      signedBy: "X-Hub-Signature-256",
      byteLimit: limits.webhookBytes,
    },
    output: z.boolean(),
  }),
  defineCall({
    method: "POST",
    path: "/api/v1/admin/contacts/{id}/whatsapp",
    params: { id: "contactId" },
    summary: "The WhatsApp chat with one of a contact's phones, which is opened if there is none",
    operation: openLine,
    output: z.object({ chatId: z.string() }),
  }),
  defineCall({
    method: "GET",
    path: "/api/v1/chats/{id}/templates",
    params,
    summary: "The approved templates that can be sent in a WhatsApp chat",
    operation: offerTemplates,
    output: z.array(offeredTemplate),
  }),
  defineCall({
    method: "POST",
    path: "/api/v1/chats/{id}/templates",
    params,
    summary: "Send a template, whether or not the window is open",
    operation: sendTemplate,
    output: messageView,
  }),
  defineCall({
    method: "POST",
    path: "/api/v1/messages/{messageId}/retry",
    summary: "Send again a WhatsApp message that failed, or whose fate is unknown",
    operation: retryMessage,
    output: messageView,
  }),
];
