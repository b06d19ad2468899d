import { eq } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "~db/client.server";
import { systemMails } from "~db/schema/mail-templates";
import { defineOperation, noInput } from "~/access/operation.server";
import { languages } from "~/i18n/languages";
import { recordEvent } from "~/platform/events/record.server";
import {
  systemMailKinds,
  systemVariables,
  valueNamesOf,
  wordStandard,
  type SystemMail,
} from "~/platform/mail/system-mails.server";
import { found } from "~/platform/refusal";
import { variableToken } from "~/platform/rich-text/formats";
import { asRichText } from "~/platform/rich-text/tree.server";
import { transact } from "~/platform/transact.server";
import { offerVariables, type Wording } from "./compose.server";
import { readWording, wordingFields } from "./wording-fields.server";

const needs = "mails:manage";

const oneSystemMail = z.object({ kind: z.string() });

export const findKind = (kind: string): SystemMail => found(systemMailKinds.filter((each) => each === kind));

const variablesOf = (kind: SystemMail): string[] => valueNamesOf(kind).map((name) => systemVariables[name]);

/** The standard text, with its variables written as the editor writes them. */
function wordAsTemplate(kind: SystemMail): Wording {
  const tokens = Object.fromEntries(
    valueNamesOf(kind).map((name) => [name, variableToken(systemVariables[name])]),
  );
  const wording: Wording = { subjects: {}, bodies: {} };
  for (const language of languages) {
    const { subject, paragraphs } = wordStandard(kind, language, tokens);
    wording.subjects[language] = subject;
    wording.bodies[language] = asRichText(paragraphs);
  }
  return wording;
}

export async function readSystemWording(db: Database, kind: SystemMail) {
  const standard = wordAsTemplate(kind);
  const [own] = await db.select().from(systemMails).where(eq(systemMails.kind, kind));
  return {
    subjects: { ...standard.subjects, ...own?.subjects },
    bodies: { ...standard.bodies, ...own?.bodies },
    isReworded: own !== undefined,
  };
}

export const listSystemMails = defineOperation({
  needs,
  input: noInput,

  async run({ db }) {
    const reworded = await db.select({ kind: systemMails.kind }).from(systemMails);
    return systemMailKinds.map((kind) => ({ kind, isReworded: reworded.some((row) => row.kind === kind) }));
  },
});

export const getSystemMail = defineOperation({
  needs,
  input: oneSystemMail,

  async run({ db, language }, input) {
    const kind = findKind(input.kind);
    return {
      kind,
      ...(await readSystemWording(db, kind)),
      variables: offerVariables(variablesOf(kind), language),
    };
  },
});

/** A language that is left blank, and a subject or a body that is left as it came, keep following the standard text. */
export const rewordSystemMail = defineOperation({
  needs,
  input: wordingFields.extend(oneSystemMail.shape),

  async run(context, input) {
    const kind = findKind(input.kind);
    const standard = wordAsTemplate(kind);
    const { subjects, bodies } = await readWording(input, variablesOf(kind), context.language);
    for (const language of languages) {
      if (subjects[language] === standard.subjects[language]) delete subjects[language];
      if (bodies[language] === standard.bodies[language]) delete bodies[language];
    }
    if (Object.keys({ ...subjects, ...bodies }).length === 0) return restoreSystemMail(context, { kind });

    const wording = { subjects, bodies, updatedAt: context.now() };
    await transact(context.db, async (tx) => {
      await tx
        .insert(systemMails)
        .values({ kind, ...wording })
        .onConflictDoUpdate({ target: systemMails.kind, set: wording });
      await recordEvent(tx, context, { type: "mail.wordingChanged", systemMail: kind });
    });
  },
});

export const restoreSystemMail = defineOperation({
  needs,
  input: oneSystemMail,

  run: (context, input): Promise<void> =>
    transact(context.db, async (tx) => {
      const kind = findKind(input.kind);
      const dropped = await tx.delete(systemMails).where(eq(systemMails.kind, kind)).returning();
      if (dropped.length > 0)
        await recordEvent(tx, context, { type: "mail.wordingRestored", systemMail: kind });
    }),
});
