import { itsCustomer, portal } from "../answers";

const portalUpload = { upload: [itsCustomer, { documentId: ":documentId", file: ":file" }] };
const portalThread = {
  send: [itsCustomer, { chatId: ":chatId", value: "Hola" }],
  markRead: [itsCustomer, { chatId: ":chatId" }],
};

export const pages = {
  "/app": portal,
  "/app/proceedings": portal,
  "/app/proceedings?step=:stepId": itsCustomer,
  "/app/chat": portal,
};

export const forms = {
  "/app": { ...portalUpload, giveConsent: [portal, { consent: "on" }] },
  "/app/proceedings": { ...portalUpload, ...portalThread },
  "/app/chat": portalThread,
};
