import { z } from "zod";
import { defineCall } from "~/http/calls/define.server";
import { chatView } from "./chat-views.server";
import { downloadAttachment, getStepThread, listMessages, threadView } from "./get-chat.server";
import { countUnread, listChatsPlainly } from "./list-chats.server";
import { markChatRead } from "./mark-read.server";
import { messageView } from "./message-views.server";
import { messageHit, searchMessages } from "./search-messages.server";
import { sendForm } from "./send-form.server";
import { sendMessage } from "./send-message.server";
import { sayTyping } from "./typing.server";

const params = { id: "chatId" };

export const chatCalls = [
  defineCall({
    method: "GET",
    path: "/api/v1/chats",
    summary: "The caller's chats, newest activity first. It gives 100 at a time: `page` asks for the next",
    operation: listChatsPlainly,
    output: z.array(chatView),
  }),
  defineCall({
    method: "GET",
    path: "/api/v1/chats/unread",
    summary: "How many messages the caller has not read, counted up to 100",
    operation: countUnread,
    output: z.object({ unreadCount: z.int() }),
  }),
  defineCall({
    method: "GET",
    path: "/api/v1/chats/step/{stepId}",
    summary: "A step's chat, with its latest 50 messages",
    operation: getStepThread,
    output: threadView,
  }),
  defineCall({
    method: "GET",
    path: "/api/v1/chats/{id}/messages",
    params,
    summary: "The latest 50 messages, oldest first",
    operation: listMessages,
    output: z.array(messageView),
  }),
  defineCall({
    method: "POST",
    path: "/api/v1/chats/{id}/messages",
    params,
    summary: "Send a message",
    operation: sendMessage,
    body: sendForm,
    output: messageView,
  }),
  defineCall({
    method: "POST",
    path: "/api/v1/chats/{id}/read",
    params,
    summary: "Mark a chat as read",
    operation: markChatRead,
    output: chatView,
  }),
  defineCall({
    method: "POST",
    path: "/api/v1/chats/{id}/typing",
    params,
    summary: "Tell the others in a chat that the caller is typing",
    operation: sayTyping,
    output: z.boolean(),
  }),
  defineCall({
    method: "GET",
    path: "/api/v1/messages/search",
    summary: "The newest 30 messages that hold some words",
    operation: searchMessages,
    output: z.array(messageHit),
  }),
  defineCall({
    method: "GET",
    path: "/api/v1/messages/{messageId}/file",
    summary: "A message's attachment",
    operation: downloadAttachment,
    output: "file",
  }),
];
