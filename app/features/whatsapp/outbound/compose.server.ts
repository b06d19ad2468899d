/** From a stored message to the request that Meta takes. */
import { buffer } from "node:stream/consumers";
import { and, eq } from "drizzle-orm";
import { only } from "~db/client.server";
import { messages } from "~db/schema/chats";
import { files } from "~db/schema/files";
import { whatsappTemplates } from "~db/schema/whatsapp";
import type { Visit } from "~/access/operation.server";
import type { MessageRow } from "~/features/chats/records.server";
import { openPhoto } from "~/platform/files/photos.server";
import type { WhatsAppSettings } from "~/platform/settings.server";
import { mediaCode, ownCodes, templateCode } from "~/platform/whatsapp/failures";
import { GraphError, OutcomeUnknown, uploadMedia } from "~/platform/whatsapp/graph.server";
import { asMedia, imageBytes } from "~/platform/whatsapp/rules";
import type { NumberRow } from "../records.server";
import { signInMark, toComponents } from "../templates/slots";

export interface Leaving {
  message: MessageRow;
  number: NumberRow;
  signInLink: string | null;
}

const longestSide = 2560;

/** Statuses repeat it, which is how one is matched to a send whose answer never came. */
export const callbackOf = ({ id, attempts }: MessageRow): string => `${id}:${attempts}`;

async function readFile({ db, files: store }: Visit, fileId: string) {
  const file = only(await db.select().from(files).where(eq(files.id, fileId)));
  const media = asMedia(file);
  if (!media) throw new GraphError(mediaCode, file.sniffedType);

  const fits = media.kind !== "image" || (/^image\/(jpeg|png)$/.test(media.type) && file.size <= imageBytes);
  if (fits) return { ...media, name: file.name, bytes: await buffer(await store.read(file.storageKey)) };
  const bytes = await openPhoto(store, file)
    .then((photo) => photo.resize(longestSide, longestSide, { fit: "inside", withoutEnlargement: true }))
    .then((photo) => photo.flatten({ background: "white" }).jpeg().toBuffer())
    .catch(() => Promise.reject(new GraphError(mediaCode, "The picture is damaged.")));
  return { ...media, type: "image/jpeg", name: "photo.jpg", bytes };
}

async function uploadFile(visit: Visit, whatsapp: WhatsAppSettings, fileId: string) {
  const { kind, name, type, bytes } = await readFile(visit, fileId);
  const id = await uploadMedia(whatsapp, { name, type, bytes: new Uint8Array(bytes) }).catch(
    (error: unknown) => {
      // An upload reaches nobody, so it is safe to repeat.
      throw error instanceof OutcomeUnknown ? new GraphError(ownCodes.unreachable, error.message) : error;
    },
  );
  return { kind, object: { id, ...(kind === "document" && { filename: name }) } };
}

async function describeContent(visit: Visit, whatsapp: WhatsAppSettings, { message, signInLink }: Leaving) {
  const { body, fileId, details } = message;
  const withLink = (text: string): string => (signInLink ? text.replaceAll(signInMark, signInLink) : text);
  const file = fileId ? await uploadFile(visit, whatsapp, fileId) : null;

  if (details.template) {
    const { name, language, values } = details.template;
    const [template] = await visit.db
      .select()
      .from(whatsappTemplates)
      .where(and(eq(whatsappTemplates.name, name), eq(whatsappTemplates.language, language)));
    if (!template) throw new GraphError(templateCode, name);
    const header = file
      ? [{ type: "header", parameters: [{ type: file.kind, [file.kind]: file.object }] }]
      : [];
    const components = [...header, ...toComponents(template.parts, (key) => withLink(values[key] ?? ""))];
    return { type: "template", template: { name, language: { code: language }, components } };
  }
  if (file) return { type: file.kind, [file.kind]: { ...file.object, ...(body && { caption: body }) } };
  return { type: "text", text: { body: withLink(body) } };
}

export async function composeRequest(
  visit: Visit,
  whatsapp: WhatsAppSettings,
  leaving: Leaving,
): Promise<object> {
  const { message, number } = leaving;
  const [quoted] = message.quotedId
    ? await visit.db.select().from(messages).where(eq(messages.id, message.quotedId))
    : [];
  return {
    // Without the plus, Meta may put the firm's own country code in front.
    ...(number.waId ? { to: `+${number.waId}` } : { recipient: number.waUserId }),
    ...(await describeContent(visit, whatsapp, leaving)),
    ...(quoted?.waMessageId && { context: { message_id: quoted.waMessageId } }),
    biz_opaque_callback_data: callbackOf(message),
  };
}
