/** A webhook's body as the updates that it holds, each of which is stored and taken in by itself. */
import { createHash } from "node:crypto";
import { z } from "zod";
import { metaError } from "~/platform/whatsapp/graph.server";

/** A part that is missing or misshapen must not cost the rest. */
export const maybe = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);

export const someText = maybe(z.string().min(1));

const shortId = z.string().min(1).max(300);
const someId = maybe(shortId);
const somePhone = maybe(
  z
    .string()
    .regex(/^\+?\d{5,20}$/)
    .overwrite((phone) => phone.replace("+", "")),
);
const timestamp = maybe(z.coerce.number().min(1).max(1e11));
const list = z.array(z.unknown()).catch([]);

const message = z.looseObject({
  id: shortId,
  type: z.string().catch("unknown"),
  timestamp,
  from: somePhone,
  from_user_id: someId,
  to: somePhone,
  to_user_id: someId,
});
export type MetaMessage = z.output<typeof message>;

const profile = z.object({
  wa_id: somePhone,
  user_id: someId,
  profile: maybe(z.object({ name: someText, username: someText })),
});
type Profile = z.output<typeof profile>;

const status = z.object({
  id: shortId,
  status: z.string().max(40),
  timestamp,
  recipient_id: somePhone,
  recipient_user_id: someId,
  errors: maybe(z.array(metaError)),
  biz_opaque_callback_data: someText,
});
export type MetaStatus = z.output<typeof status>;

const preference = z.object({
  wa_id: somePhone,
  user_id: someId,
  category: z.literal("marketing_messages"),
  value: z.enum(["stop", "resume", "signup"]),
  timestamp,
});
export type Preference = z.output<typeof preference>;

export const update = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("message"), item: message, profile: maybe(profile) }),
  z.object({ kind: z.literal("echo"), item: message }),
  z.object({ kind: z.literal("status"), item: status }),
  z.object({ kind: z.literal("preference"), item: preference }),
  z.object({ kind: z.literal("error"), item: metaError }),
  z.object({ kind: z.literal("templates") }),
  /** Ours: a quote whose original has not come yet. */
  z.object({ kind: z.literal("quote"), waMessageId: shortId, quotedWaId: shortId }),
  z.object({ kind: z.literal("other"), item: z.unknown() }),
]);
export type Update = z.output<typeof update>;

const change = z.object({
  field: z.string().catch(""),
  value: z.object({
    metadata: maybe(z.object({ phone_number_id: z.coerce.string() })),
    contacts: list,
    messages: list,
    message_echoes: list,
    statuses: list,
    user_preferences: list,
    errors: list,
  }),
});

function readChange(raw: unknown, phoneNumberId: string): Update[] {
  const { field = "", value } = change.safeParse(raw).data ?? {};
  if (field.startsWith("message_template_")) return [{ kind: "templates" }];
  // Another number of the same account is another program's business.
  if (value?.metadata && value.metadata.phone_number_id !== phoneNumberId) return [];

  const profiles = (value?.contacts ?? []).flatMap((each) => profile.safeParse(each).data ?? []);
  function profileOf(item: unknown): Profile | undefined {
    const { from, from_user_id: userId } = message.safeParse(item).data ?? {};
    const isSender = (each: Profile) => (from && each.wa_id === from) || (userId && each.user_id === userId);
    return profiles.find(isSender) ?? (profiles.length === 1 && !from && !userId ? profiles[0] : undefined);
  }

  const held = [
    ...(value?.messages ?? []).map((item) => ({ kind: "message", item, profile: profileOf(item) })),
    ...(value?.message_echoes ?? []).map((item) => ({ kind: "echo", item })),
    ...(value?.statuses ?? []).map((item) => ({ kind: "status", item })),
    ...(value?.user_preferences ?? []).map((item) => ({ kind: "preference", item })),
    ...(value?.errors ?? []).map((item) => ({ kind: "error", item })),
  ];
  if (held.length === 0) return [{ kind: "other", item: raw }];
  return held.map((each) => update.safeParse(each).data ?? { kind: "other", item: each });
}

const envelope = z.object({ entry: z.array(z.object({ changes: list }).catch({ changes: [] })) });

const secondOf = (each: Update): number =>
  (each.kind === "message" || each.kind === "echo" || each.kind === "status" || each.kind === "preference"
    ? each.item.timestamp
    : undefined) ?? Number.MAX_SAFE_INTEGER;

/** Oldest first. */
export function listUpdates(body: unknown, phoneNumberId: string): Update[] {
  const changes = envelope.safeParse(body).data?.entry.flatMap((entry) => entry.changes);
  if (!changes) return [{ kind: "other", item: body }];
  return changes
    .flatMap((each) => readChange(each, phoneNumberId))
    .sort((one, other) => secondOf(one) - secondOf(other));
}

/** The same for an update that is delivered again, in whatever batch. It is a hash, since Meta's ids hold phones. */
export function keyOf(each: Update, receivedAt: Date): string {
  const parts =
    each.kind === "message" || each.kind === "echo"
      ? [each.item.id]
      : each.kind === "status"
        ? [each.item.id, each.item.status]
        : [each, (each.kind === "error" || each.kind === "templates") && receivedAt];
  return `whatsapp:${createHash("sha256").update(JSON.stringify(parts)).digest("base64url")}`;
}

/** When it happened by Meta's clock, which cannot be later than it arrived. */
export const timeOf = ({ timestamp: seconds }: { timestamp?: number }, receivedAt: Date): Date =>
  seconds && seconds * 1000 < receivedAt.getTime() ? new Date(seconds * 1000) : receivedAt;
