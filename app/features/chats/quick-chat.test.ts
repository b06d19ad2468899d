import { expect, test } from "vitest";
import { aCase } from "../../../test/support/cases";
import { aStaffMember } from "../../../test/support/people";
import { getQuickChat, hasChats } from "./quick-chat.server";
import { sendMessage } from "./send-message.server";

test("the quick chat is offered from the first message that the user may read", async () => {
  const { adviser, customer, chatId } = await aCase();
  const offered = () => Promise.all([hasChats(adviser), hasChats(customer)]);
  expect(await offered()).toEqual([false, false]);
  await sendMessage(adviser, { chatId, value: "Call her", internal: true });
  expect(await offered()).toEqual([true, false]);
  await sendMessage(adviser, { chatId, value: "Hola" });
  expect(await offered()).toEqual([true, true]);
  expect((await getQuickChat(customer, { chatId })).thread.messages).toMatchObject([{ body: "Hola" }]);
});

test("a colleague's chat is neither listed nor opened", async () => {
  const { customer, chatId } = await aCase();
  await sendMessage(customer, { chatId, value: "Hola" });
  const colleague = await aStaffMember();
  expect(await hasChats(colleague)).toBe(false);
  expect(await getQuickChat(colleague, { chatId })).toEqual({ chats: [], thread: null });
});
