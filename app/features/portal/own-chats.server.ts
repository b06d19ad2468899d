import { eq } from "drizzle-orm";
import { chats } from "~db/schema/chats";
import { defineOperation } from "~/access/operation.server";
import { readThread, threadPlace } from "~/features/chats/get-chat.server";

/** The chat that a customer has with the firm outside any step. Their invitation opened it. */
export const getGeneralThread = defineOperation({
  needs: "portal",
  input: threadPlace,
  run: (context, place) => readThread(context, eq(chats.kind, "contact"), place),
});
