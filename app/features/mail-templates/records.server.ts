import { eq } from "drizzle-orm";
import type { Database } from "~db/client.server";
import { mailTemplates } from "~db/schema/mail-templates";
import { localize, type Language } from "~/i18n/languages";
import { byName } from "~/platform/names";

export const selectTemplate = (db: Database, mailTemplateId: string) =>
  db.select().from(mailTemplates).where(eq(mailTemplates.id, mailTemplateId));

/** For a picker. */
export async function listTemplateOptions(db: Database, language: Language) {
  const rows = await db.select({ id: mailTemplates.id, names: mailTemplates.names }).from(mailTemplates);
  return rows.map(({ id, names }) => ({ id, name: localize(names, language) })).sort(byName(language));
}
