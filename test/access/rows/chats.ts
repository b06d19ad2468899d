import { advisers, advisersAndPortal, itsPeople, itsStaff } from "../answers";

export const pages = {
  "/admin/chat": advisers,
  "/admin/chat/:chatId": itsStaff,
};

export const forms = {
  "/admin/chat/:chatId": {
    send: [itsStaff, { value: "Hola" }],
    markRead: [itsStaff],
    assign: [itsStaff, { assignedTo: ":ownerId" }],
  },
};

export const calls = {
  "GET /api/v1/chats": [advisersAndPortal],
  "GET /api/v1/chats/unread": [advisersAndPortal],
  "GET /api/v1/chats/step/:stepId": [itsPeople],
  "GET /api/v1/chats/:chatId/messages": [itsPeople],
  "POST /api/v1/chats/:chatId/messages": [itsPeople, { value: "Hola" }],
  "POST /api/v1/chats/:chatId/read": [itsPeople],
  "GET /api/v1/messages/:messageId/file": [itsPeople],
};
