import { eq } from "drizzle-orm";
import { z } from "zod";
import { chats } from "~db/schema/chats";
import { defineOperation } from "~/access/operation.server";
import { readThread } from "~/features/chats/get-chat.server";
import { id, optional } from "~/platform/input/fields.server";

/** The chat that a customer has with the firm outside any step. Their invitation opened it. */
export const getGeneralThread = defineOperation({
  needs: "portal",
  input: z.object({ earlierThan: optional(id) }),
  run: (context, { earlierThan }) => readThread(context, eq(chats.kind, "contact"), { earlierThan }),
});
