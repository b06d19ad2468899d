/** The destinations that a client subscribes to. */
export const destinations = {
  messages: (chatId: string) => `/topic/messages/${chatId}`,
  reads: "/topic/messages/read",
  chats: (userId: string) => `/topic/chats/${userId}`,
  incomingMessages: (userId: string) => `/topic/notifications/messages/${userId}`,
  notifications: (userId: string) => `/topic/notifications/${userId}`,
  changes: "/topic/changes",
  send: "/chat/message",
};

/** What the outbox calls them. A user's id is not in the name, so one row serves all its recipients. */
export type Topic =
  `messages/${string}` | "reads" | "chats" | "incomingMessages" | "notifications" | "changes";

/** Read by the gateways alone: it closes its recipients' sockets, or only those of one session. */
export const disconnectTopic = "disconnect";

/** The body on `/topic/changes`: which part of whose file a page should load again. */
export interface FileChange {
  contactId: string;
  part: "documents" | "proceedings";
}
