/** Which part of whose file a page should load again. */
export interface FileChange {
  contactId: string;
  part: "documents" | "proceedings" | "tasks" | "meetings" | "contracts";
}

/** Each topic's body, for those who publish and those who listen. A feature adds its own by augmenting it. */
export interface Bodies {
  changes: FileChange;
  boards: { boardId: string };
}

/** What the outbox calls a destination. No user's id is in it, so that one row serves all its recipients. */
export type Topic = keyof Bodies;

/** A destination's text, typed with the topic behind it. */
export type Destination<Name> = string & { topic?: Name };

export const destinations = {
  messages: (chatId: string): Destination<`messages/${string}`> => `/topic/messages/${chatId}`,
  reads: "/topic/messages/read" as Destination<"reads">,
  amendments: "/topic/messages/changed" as Destination<"amendments">,
  typing: "/topic/messages/typing" as Destination<"typing">,
  chats: (userId: string): Destination<"chats"> => `/topic/chats/${userId}`,
  incomingMessages: (userId: string): Destination<"incomingMessages"> =>
    `/topic/notifications/messages/${userId}`,
  notifications: (userId: string): Destination<"notifications"> => `/topic/notifications/${userId}`,
  news: (userId: string): Destination<"news"> => `/topic/news/${userId}`,
  changes: "/topic/changes" as Destination<"changes">,
  boards: "/topic/boards" as Destination<"boards">,
  send: "/chat/message",
};

/** Read by the gateways alone: it closes its recipients' sockets, or only those of one session. */
export const disconnectTopic = "disconnect";

/** WebSocket's "service restart", with which a gateway that is stopping closes its sockets. */
export const restartCode = 1012;
