/** What each type of WhatsApp message says, as our text and details. */
import { z } from "zod";
import type { MessageDetails } from "~db/message-details";
import { maybe, someText, type MetaMessage } from "../webhook/updates.server";

interface Content {
  body: string;
  details: MessageDetails;
}

const optionalList = <Schema extends z.ZodType>(item: Schema) => z.array(item).catch([]);

const content = (body = "", details: MessageDetails = {}): Content => ({ body, details });

const media = z.object({ id: z.string(), caption: someText, filename: someText, voice: maybe(z.boolean()) });

const asFile = (kind?: "sticker") =>
  media.transform(({ id, caption, filename = "", voice }) =>
    content(caption, { media: { id, name: filename, isLost: false }, kind: voice ? "voice" : kind }),
  );

const card = z
  .object({
    name: maybe(z.object({ formatted_name: someText })),
    phones: optionalList(z.object({ phone: someText, wa_id: someText })),
    emails: optionalList(z.object({ email: someText })),
  })
  .transform(({ name, phones, emails }) => ({
    name: name?.formatted_name ?? "",
    phones: phones.flatMap(({ phone, wa_id }) => phone ?? (wa_id ? `+${wa_id}` : [])),
    emails: emails.flatMap(({ email }) => email ?? []),
  }));

const choice = z.object({ title: z.string(), description: someText });

const readers: Record<string, z.ZodType<Content>> = {
  text: z.object({ body: z.string() }).transform(({ body }) => content(body)),
  image: asFile(),
  video: asFile(),
  audio: asFile(),
  document: asFile(),
  sticker: asFile("sticker"),
  location: z
    .object({ latitude: z.coerce.number(), longitude: z.coerce.number(), name: someText, address: someText })
    .transform((place) => content("", { place })),
  contacts: z
    .array(card)
    .min(1)
    .transform((cards) => content("", { cards })),
  button: z
    .object({ text: someText, payload: someText })
    .transform(({ text, payload }) => content(text ?? payload, { kind: "button" })),
  interactive: z
    .union([
      z.object({ button_reply: choice }).transform(({ button_reply }) => button_reply),
      z.object({ list_reply: choice }).transform(({ list_reply }) => list_reply),
    ])
    .transform(({ title, description }) =>
      content([title, description].filter(Boolean).join("\n"), { kind: "button" }),
    ),
  order: z
    .object({
      text: someText,
      product_items: optionalList(z.object({ product_retailer_id: z.string(), quantity: z.coerce.string() })),
    })
    .transform(({ text, product_items: items }) => {
      const lines = items.map(({ quantity, product_retailer_id: product }) => `${quantity} × ${product}`);
      return content([text, ...lines].filter(Boolean).join("\n"), { kind: "order" });
    }),
};

/** A type that is unknown or misshapen is still a message, so that staff see that the person wrote. */
export function readContent(message: Record<string, unknown>): Content {
  const type = String(message.type);
  const read = Object.hasOwn(readers, type) ? readers[type]?.safeParse(message[type]).data : undefined;
  return read ?? content("", { kind: "unsupported" });
}

const surroundings = z.object({
  context: maybe(
    z.object({ id: someText, forwarded: maybe(z.boolean()), frequently_forwarded: maybe(z.boolean()) }),
  ),
  referral: maybe(
    z.object({
      source_url: maybe(z.url({ protocol: /^https?$/ })),
      source_id: someText,
      source_type: someText,
      headline: someText,
      body: someText,
    }),
  ),
});

/** What it quotes, whether it was forwarded, and the ad that it came from. */
export function readSurroundings(message: MetaMessage) {
  const { context, referral } = surroundings.parse(message);
  const details: MessageDetails = {
    isForwarded: context?.forwarded || context?.frequently_forwarded,
    ad: referral && { headline: referral.headline, body: referral.body, url: referral.source_url },
  };
  const utm = referral && {
    source: "meta",
    medium: referral.source_type,
    campaign: referral.source_id,
    content: referral.headline,
  };
  return { quotedWaId: context?.id, details, utm };
}
