import { z } from "zod";
import { messageDirections } from "./vocabulary";

const optionalText = z.string().optional();
const named = z.object({ id: z.string(), name: z.string() });

/** What a message holds besides its text and its file. */
export const messageDetails = z
  .object({
    kind: z.enum(["voice", "sticker", "button", "order", "numberChanged", "unsupported"]),
    /** For a message of the firm's that no user wrote here. */
    origin: z.enum(["businessApp", "automatic"]),
    place: z.object({
      latitude: z.number(),
      longitude: z.number(),
      name: optionalText,
      address: optionalText,
    }),
    cards: z.array(z.object({ name: z.string(), phones: z.array(z.string()), emails: z.array(z.string()) })),
    ad: z.object({ headline: optionalText, body: optionalText, url: optionalText }),
    /** A file that is still with Meta, or that could not be had. */
    media: z.object({ id: z.string(), name: z.string(), isLost: z.boolean() }),
    template: z.object({
      name: z.string(),
      language: z.string(),
      values: z.record(z.string(), z.string()),
      buttons: z.array(z.string()),
    }),
    /** Which kind it carries. The link is made as the message leaves, so that it is never stored. */
    signInLink: z.enum(["signIn", "awayReply"]),
    /** A reaction that was taken back stays with no emoji, so that one that comes late cannot revive it. */
    reactions: z.partialRecord(z.enum(messageDirections), z.object({ emoji: z.string(), at: z.string() })),
    edit: z.object({ firstBody: z.string(), at: z.string() }),
    isForwarded: z.boolean(),
    isRevoked: z.boolean(),
    mentions: z.array(named),
    filedAs: named,
  })
  .partial();

export type MessageDetails = z.infer<typeof messageDetails>;
