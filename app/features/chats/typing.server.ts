import { isStaff } from "~/access/actor";
import { defineOperation } from "~/access/operation.server";
import { getUser } from "~/features/users/records.server";
import { flag } from "~/platform/input/fields.server";
import { transact } from "~/platform/transact.server";
import { announceTyping } from "./announce.server";
import { findVisibleChat, oneChat } from "./records.server";

export const sayTyping = defineOperation({
  needs: ["chats:send", "chats:list"],
  input: oneChat.extend({ internal: flag.describe("A note, of which the customer is not told") }),

  run: ({ db, actor }, { chatId, internal }) =>
    transact(db, async (tx) => {
      const chat = await findVisibleChat(tx, actor, chatId);
      const { id: userId, name } = await getUser(tx, actor.userId);
      await announceTyping(tx, chat, { chatId, userId, name, internal, isStaff: isStaff(actor) });
      return true;
    }),
});
