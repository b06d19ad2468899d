import { eq, inArray, or } from "drizzle-orm";
import { z } from "zod";
import { contacts, identities } from "~db/schema/contacts";
import { outreach } from "~db/schema/outreach";
import { subquery } from "~db/sql";
import { definePublicOperation, type Visit } from "~/access/operation.server";
import { readStanding, recordConsents } from "~/features/consents/records.server";
import { languageOfAbsent } from "~/features/notifications/readers.server";
import type { Language } from "~/i18n/languages";
import { translators } from "~/i18n/translate.server";
import { daysFrom } from "~/platform/days";
import { anyText } from "~/platform/input/fields.server";
import { transact } from "~/platform/transact.server";

const audience = "unsubscribe";
/** People find old mail. */
const validDays = 3650;

/** A test's link names no message, and so leads to a page that changes nothing. */
export async function unsubscribeLink(
  { signer, settings, now }: Visit,
  language: Language,
  outreachId: string | null,
) {
  const from = now();
  const token =
    outreachId && (await signer.sign(outreachId, audience, { from, until: daysFrom(from, validDays) }));
  return {
    label: translators[language].t("outreach:unsubscribe.link"),
    url: `${settings.appUrl}/unsubscribe${token ? `?token=${token}` : ""}`,
  };
}

const input = z.object({ token: anyText(1000).catch("") });

async function findMessage({ db, signer, now }: Visit, token: string) {
  const id = await signer.verify(token, [audience], now());
  return id ? (await db.select().from(outreach).where(eq(outreach.id, id)))[0] : undefined;
}

/** Null for a link that is not ours. Mail scanners follow links, so this changes nothing. */
export const getSubscription = definePublicOperation({
  input,

  async run(visit, { token }) {
    const message = await findMessage(visit, token);
    if (!message) return null;
    const standing = (await readStanding(visit.db, message.contactId)).get("email");
    return { address: message.matchKey.slice("email:".length), isOut: standing?.granted === false };
  },
});

/** It is the mailbox that asks, so it holds for everyone who shares it. Answers whether the link is ours. */
export const unsubscribe = definePublicOperation({
  input,

  async run(visit, { token }) {
    const message = await findMessage(visit, token);
    if (!message) return false;
    const holders = subquery
      .select({ id: identities.contactId })
      .from(identities)
      .where(eq(identities.matchKey, message.matchKey));
    const language = languageOfAbsent(null, visit.firm);
    const witness = { recordedBy: null, evidence: translators[language].t("outreach:unsubscribe.evidence") };

    await transact(visit.db, async (tx) => {
      const people = await tx
        .select({ id: contacts.id })
        .from(contacts)
        .where(or(eq(contacts.id, message.contactId), inArray(contacts.id, holders)))
        .orderBy(contacts.id)
        .for("update");
      for (const { id } of people)
        await recordConsents(tx, { ...visit, actor: null, language }, id, {
          asked: ["email"],
          granted: [],
          witness,
          isObjection: true,
        });
    });
    return true;
  },
});
