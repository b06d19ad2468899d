import { reachOut } from "~/features/outreach/reach-out.server";
import { db, guest } from "./people";

export const byMail = (body = "Hola") => ({
  channel: "email",
  wording: { subjects: { es: "Aviso" }, bodies: { es: `<p>${body}</p>` } },
});
export const byWhatsApp = (template = "retomar", values = { body_2: "su visa" }) => ({
  channel: "whatsapp",
  template,
  values,
});

export async function send(contactId, purpose, content = byMail()) {
  const system = await guest();
  return db.transaction((tx) => reachOut(tx, system, { contactId, purpose, content }));
}

export const answerTo = async (...message) => {
  const { status, reason = status } = await send(...message);
  return reason;
};
