import { and, eq } from "drizzle-orm";
import { only, type Transaction } from "~db/client.server";
import { chats } from "~db/schema/chats";

const startedAt = (at: Date) => ({ lastMessageAt: at, lastPublicAt: at });

export async function openStepChats(tx: Transaction, steps: { id: string; contactId: string }[], at: Date) {
  await tx
    .insert(chats)
    .values(
      steps.map(({ id, contactId }) => ({ kind: "step" as const, stepId: id, contactId, ...startedAt(at) })),
    );
}

const isGeneralChatOf = (contactId: string) => and(eq(chats.contactId, contactId), eq(chats.kind, "contact"));

/** The chat for whatever belongs to no step. The caller holds the contact's lock alone. */
export async function openGeneralChat(tx: Transaction, contactId: string, at: Date): Promise<void> {
  if ((await tx.$count(chats, isGeneralChatOf(contactId))) > 0) return;
  await tx.insert(chats).values({ kind: "contact", contactId, ...startedAt(at) });
}

export async function openWhatsAppChat(
  tx: Transaction,
  contactId: string,
  at: Date,
  state: "open" | "resolved" = "open",
) {
  return only(
    await tx
      .insert(chats)
      .values({ kind: "whatsapp", contactId, state, ...startedAt(at) })
      .returning(),
  );
}
