import { and, eq, ne, sql } from "drizzle-orm";
import { NIL } from "uuid";
import { z } from "zod";
import { savedReplies } from "~db/schema/chats";
import { defineOperation, noInput, type Context } from "~/access/operation.server";
import { gapFor } from "~/features/chats/gaps";
import { translators } from "~/i18n/translate.server";
import { recordEvent } from "~/platform/events/record.server";
import { id, optional, text } from "~/platform/input/fields.server";
import { limits } from "~/platform/limits";
import { found, invalidField } from "~/platform/refusal";
import { checkTextVariables } from "~/platform/rich-text/variables.server";
import { transact } from "~/platform/transact.server";
import { fillText } from "~/platform/variables";
import { readVariables } from "./case.server";
import { isVariable, variableNames } from "./variables";

/** They are the whole firm's, and anyone who answers chats keeps them. */
const needs = ["staff", "chats:send"] as const;

export const listSavedReplies = defineOperation({
  needs,
  input: noInput,
  run: ({ db }) => db.select().from(savedReplies).orderBy(savedReplies.name),
});

/** What is not on file is left as a gap, which the adviser must fill before sending. */
export async function fillSavedReplies(context: Context, contactId: string) {
  const replies = await listSavedReplies(context);
  if (replies.length === 0) return [];

  const { variables } = await readVariables(context, contactId);
  const { t } = translators[context.language];
  const valueOf = (name: string): string =>
    isVariable(name) ? variables[name] || gapFor(t(`inbox:variables.${name}`)) : name;
  return replies.map((reply) => ({ ...reply, body: fillText(reply.body, valueOf) }));
}

export const saveReply = defineOperation({
  needs,
  input: z.object({ replyId: optional(id), name: text(60), body: text(limits.chatCharacters) }),

  run: (context, { replyId, name, body }) =>
    transact(context.db, async (tx) => {
      checkTextVariables("body", body, variableNames);

      await tx.execute(sql`lock table ${savedReplies} in exclusive mode`);
      const isNamesake = and(
        sql`lower(${savedReplies.name}) = lower(${name})`,
        ne(savedReplies.id, replyId ?? NIL),
      );
      if ((await tx.$count(savedReplies, isNamesake)) > 0) throw invalidField("name", "inbox.nameTaken");

      if (replyId)
        found(
          await tx.update(savedReplies).set({ name, body }).where(eq(savedReplies.id, replyId)).returning(),
        );
      else await tx.insert(savedReplies).values({ name, body });
      await recordEvent(tx, context, { type: "firm.replySaved", title: name });
    }),
});

export const deleteReply = defineOperation({
  needs,
  input: z.object({ replyId: id }),

  run: (context, { replyId }) =>
    transact(context.db, async (tx) => {
      const [deleted] = await tx.delete(savedReplies).where(eq(savedReplies.id, replyId)).returning();
      if (deleted) await recordEvent(tx, context, { type: "firm.replyDeleted", title: deleted.name });
    }),
});
