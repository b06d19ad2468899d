import { isDeepStrictEqual } from "node:util";
import { only, type Transaction } from "~db/client.server";
import { firm } from "~db/schema/firm";
import type { Context } from "~/access/operation.server";
import { inEachLanguage, languages, type Language } from "~/i18n/languages";
import { translators } from "~/i18n/translate.server";
import { listChanges } from "~/platform/events/changes";
import { recordEvent } from "~/platform/events/record.server";
import type { Firm } from "~/platform/firm.server";
import { transact } from "~/platform/transact.server";
import { formatDayHours, weekdays } from "./opening-hours";

/** The frame of every change of settings. `decide` answers the columns to set, given the row under its lock. */
export function changeFirm(
  context: Context,
  decide: (current: Firm, tx: Transaction) => Partial<Firm> | Promise<Partial<Firm>>,
): Promise<void> {
  return transact(context.db, async (tx) => {
    const before = only(await tx.select().from(firm).for("no key update"));
    const values = await decide(before, tx);
    // The standard text names the company, so a new name is a new text too.
    const isSameConsent = isDeepStrictEqual(consentTextsOf(before), consentTextsOf({ ...before, ...values }));
    const consentVersion = before.consentVersion + (isSameConsent ? 0 : 1);

    const after = only(
      await tx
        .update(firm)
        .set({ ...values, consentVersion })
        .returning(),
    );
    const changes = listChanges(toAudited(before), toAudited(after));
    if (changes.length > 0) await recordEvent(tx, context, { type: "firm.changed" }, changes);
  });
}

export const standardConsent = ({ companyName }: Firm, language: Language): string =>
  translators[language].t("consents:standardText", { replace: { company: companyName } });

/** What people are asked to agree to, in each language. */
export const consentTextsOf = (settings: Firm): Record<Language, string> =>
  inEachLanguage((language) => settings.consentTexts[language] ?? standardConsent(settings, language));

/** One field for each language and weekday, so that the audit trail shows only the part that changed. */
function toAudited({ introductions, consentTexts, businessHours, reminderDays, appsOff, ...columns }: Firm) {
  const parts: (readonly [string, string | undefined])[] = [
    ...languages.map((language) => [`introductions.${language}`, introductions[language]] as const),
    ...languages.map((language) => [`consentTexts.${language}`, consentTexts[language]] as const),
    ...weekdays.map((weekday) => [`weekdays.${weekday}`, formatDayHours(businessHours, weekday)] as const),
  ];
  return {
    ...columns,
    reminderDays: reminderDays.join(", "),
    appsOff: appsOff.join() || null,
    ...Object.fromEntries(parts),
  };
}
