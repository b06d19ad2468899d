import { pgTable, text } from "drizzle-orm/pg-core";
import { id, instant, translations } from "../columns";

export const mailTemplates = pgTable("mail_templates", {
  id: id(),
  names: translations(),
  subjects: translations(),
  /** Sanitised HTML, in the same languages as the subjects. */
  bodies: translations(),
  updatedAt: instant().notNull(),
});

/** The firm's wording for a mail that the product sends by itself. What is left out keeps the standard text. */
export const systemMails = pgTable("system_mails", {
  kind: text().primaryKey(),
  subjects: translations(),
  bodies: translations(),
  updatedAt: instant().notNull(),
});
