import { desc, eq } from "drizzle-orm";
import { z } from "zod";
import type { Database, Transaction } from "~db/client.server";
import { consents } from "~db/schema/consents";
import type { InquiryConsent } from "~db/schema/inquiries";
import { marketingChannels } from "~db/vocabulary";
import type { Visit } from "~/access/operation.server";
import type { Language } from "~/i18n/languages";
import { translators } from "~/i18n/translate.server";
import { recordEvent } from "~/platform/events/record.server";
import { failWith, flag, listOf } from "~/platform/input/fields.server";
import type { Subject } from "./subjects";

export const marketingField = listOf(z.enum(marketingChannels), 10)
  .default([])
  .describe("The channels by which the person agrees to get marketing");

export const consentFields = z.object({
  // Silence is not consent, and `prefault` makes an absent tick meet the check too.
  consent: flag
    .unwrap()
    .refine(Boolean, failWith("consents.needed"))
    .prefault(false)
    .describe("Consent to data processing"),
  marketing: marketingField,
});

/** The words that a person agrees to. */
export function wordConsent({ firm, language }: Pick<Visit, "firm" | "language">, subject: Subject): string {
  const t = translators[language].getFixedT(null, "consents");
  const replace = { company: firm.companyName };
  if (subject === "data_processing") return firm.consentTexts[language] ?? t("standardText", { replace });
  return `${t("marketing", { replace })} ${t(`subjects.${subject}`)}`;
}

/** The newest row about each subject that has any. */
export async function readStanding(db: Database, contactId: string) {
  const rows = await db
    .selectDistinctOn([consents.purpose, consents.channel])
    .from(consents)
    .where(eq(consents.contactId, contactId))
    .orderBy(consents.purpose, consents.channel, desc(consents.id));
  return new Map(rows.map((row): [Subject, typeof row] => [row.channel ?? "data_processing", row]));
}

interface Answers {
  /** Those of `asked` that are not in `granted` are withdrawn. */
  asked: readonly Subject[];
  granted: readonly Subject[];
  /** For an answer that was not ticked on a page: who took it down, if anyone, and how it came. */
  witness?: { recordedBy: string | null; evidence: string };
  /** A "no" that was said unasked is kept even where nothing was granted, since it also stops reminders. */
  isObjection?: boolean;
}

/** Adds a row for each answer that changes what stands. The caller holds the contact's lock alone. */
export async function recordConsents(tx: Transaction, visit: Visit, contactId: string, answers: Answers) {
  const standing = await readStanding(tx, contactId);
  for (const subject of answers.asked) {
    const granted = answers.granted.includes(subject);
    if (granted === (standing.get(subject)?.granted ?? (answers.isObjection ? null : false))) continue;

    await tx.insert(consents).values({
      contactId,
      ...(subject === "data_processing" ? { purpose: subject } : { purpose: "marketing", channel: subject }),
      granted,
      text: wordConsent(visit, subject),
      textVersion: visit.firm.consentVersion,
      ...(answers.witness ?? { address: visit.clientAddress }),
      at: visit.now(),
    });
    const type = granted ? "contact.consentGiven" : "contact.consentWithdrawn";
    await recordEvent(tx, visit, { type, contactId, consent: subject });
  }
}

/** For a new contact who agreed before there was a file: the words, version, time and address are of that day. */
export async function recordEarlierConsent(
  tx: Transaction,
  visit: Visit,
  contactId: string,
  { text, marketing, language, ...given }: InquiryConsent & { language: Language; at: Date },
): Promise<void> {
  const common = { ...given, contactId, granted: true };
  await tx.insert(consents).values([
    { ...common, purpose: "data_processing", text },
    ...marketing.map((channel) => ({
      ...common,
      purpose: "marketing" as const,
      channel,
      text: wordConsent({ ...visit, language }, channel),
    })),
  ]);
  for (const consent of ["data_processing", ...marketing])
    await recordEvent(tx, visit, { type: "contact.consentGiven", contactId, consent });
}
