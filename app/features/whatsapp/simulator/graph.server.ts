/** The demo's stand-in for Meta: as much of the Cloud API as the product calls. */
import { buffer } from "node:stream/consumers";
import { z } from "zod";
import type { Visit } from "~/access/operation.server";
import { receiveUpload } from "~/platform/files/upload.server";
import type { WhatsAppSettings } from "~/platform/settings.server";
import { fillText, variablesIn } from "~/platform/variables";
import { toWaId } from "../numbers";
import { callWebhook, memory, remember, rememberFile, requireSimulator, statusOf } from "./memory.server";
import { simulatedTemplates } from "./templates";

const file = z.object({ id: z.string(), caption: z.string().optional() }).optional();

const request = z.object({
  to: z.string().default(""),
  message_id: z.string().optional(),
  text: z.object({ body: z.string() }).optional(),
  image: file,
  audio: file,
  video: file,
  document: file,
  template: z
    .object({
      name: z.string(),
      components: z.array(z.object({ parameters: z.array(z.object({ text: z.string() })) })),
    })
    .optional(),
});

type Sent = z.output<typeof request>;

function showTemplate({ name, components }: NonNullable<Sent["template"]>) {
  const [body, buttons] = simulatedTemplates.find((each) => each.name === name)?.components ?? [];
  const text = body?.text ?? "";
  const valueOf = (variable: string) =>
    components[0]?.parameters[variablesIn(text).indexOf(variable)]?.text ?? "";
  return { text: fillText(text, valueOf), replies: buttons?.buttons.map((button) => button.text) };
}

async function takeMessage(whatsapp: WhatsAppSettings, sent: Sent): Promise<object> {
  if (sent.message_id) {
    const upTo = memory.messages.findIndex(({ id }) => id === sent.message_id);
    for (const each of memory.messages.slice(0, upTo + 1))
      if (!each.isFromFirm && each.waId === memory.messages[upTo]?.waId) each.isRead = true;
    return { success: true };
  }

  const waId = toWaId(sent.to);
  if (memory.failing.delete(waId)) return { error: { code: 131_026, message: "Message undeliverable" } };
  const attached = sent.image ?? sent.audio ?? sent.video ?? sent.document;
  const id = remember({
    waId,
    isFromFirm: true,
    text: sent.text?.body ?? attached?.caption ?? "",
    fileName: memory.media.get(attached?.id ?? "")?.name ?? null,
    ...(sent.template && showTemplate(sent.template)),
  });
  // Before the answer, as Meta's can be.
  await callWebhook(whatsapp, {
    statuses: ["sent", "delivered"].map((status) => statusOf(id, waId, status)),
  });
  return { messages: [{ id }] };
}

/** The answer to a request at a path under the simulated API's address: JSON, or a file's bytes. */
export async function answerAsMeta(
  visit: Visit,
  incoming: Request,
  path: string,
): Promise<object | Uint8Array> {
  const whatsapp = requireSimulator(visit);
  if (incoming.headers.get("Authorization") !== `Bearer ${whatsapp.accessToken}`)
    return { error: { code: 190 } };

  const [id = "", edge] = path.split("/");
  if (edge === "messages") return takeMessage(whatsapp, request.parse(await incoming.json()));
  if (edge === "message_templates") return { data: simulatedTemplates };
  if (edge === "media") {
    const sent = (await incoming.formData()).get("file") as File;
    return {
      id: rememberFile(await receiveUpload(visit.files, sent.name, new Uint8Array(await sent.arrayBuffer()))),
    };
  }
  if (id === whatsapp.phoneNumberId) return { id };

  const media = memory.media.get(id);
  if (!media) return { error: { code: 100, message: "The simulator has forgotten this file." } };
  if (edge === "bytes") return buffer(await visit.files.read(media.bytes.storageKey));
  return { url: `${whatsapp.apiUrl}/${id}/bytes` };
}
