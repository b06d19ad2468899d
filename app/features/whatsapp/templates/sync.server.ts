import { notInArray } from "drizzle-orm";
import { z } from "zod";
import type { Transaction } from "~db/client.server";
import { whatsappTemplates, type TemplateParts } from "~db/schema/whatsapp";
import { defineOperation, noInput, visitAsSystem, type Visit } from "~/access/operation.server";
import { requireConnection } from "~/features/chats/whatsapp.server";
import { translators } from "~/i18n/translate.server";
import { minutesFrom } from "~/platform/days";
import { defineJob } from "~/platform/queue/jobs.server";
import { conflict } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { explainCode, ownCodes } from "~/platform/whatsapp/failures";
import { GraphError, listMetaTemplates, type MetaTemplate } from "~/platform/whatsapp/graph.server";
import { noteError } from "../errors.server";
import { getAccount, saveAccount } from "../records.server";
import { slotsOf, type bindableNames } from "./slots";

function toParts({ components }: MetaTemplate): TemplateParts {
  const find = (type: string) => components.find((component) => component.type === type);
  // A carousel or an offer's countdown counts as a header of a kind that cannot be filled.
  const extra = components.find(({ type }) => !/^(HEADER|BODY|FOOTER|BUTTONS)$/.test(type));
  return {
    headerFormat: extra?.type ?? (find("HEADER") ? (find("HEADER")?.format ?? "TEXT") : null),
    header: find("HEADER")?.text ?? "",
    body: find("BODY")?.text ?? "",
    footer: find("FOOTER")?.text ?? "",
    buttons: find("BUTTONS")?.buttons ?? [],
  };
}

/** A first guess from a variable's key, which the settings page shows and lets an administrator change. */
const guesses: [RegExp, (typeof bindableNames)[number]][] = [
  [/^body_1$|_((first_?|customer_)?name|nombre|cliente|prenom|nom)$/, "customer.firstName"],
  [/_(documents?|documentos?)$/, "documents"],
  [/_(reason|motivo|motif)$/, "reason"],
  [/^button|_(link|url|enlace|lien)$/, "link"],
  [/_(proceeding|tramite|dossier)$/, "proceeding.name"],
  [/_(step|paso|etape)$/, "proceeding.step"],
  [/_(balance|saldo|solde)$/, "balance"],
  [/_(adviser|asesora?|conseiller)$/, "adviser"],
  [/_(firm|company|empresa|cabinet)$/, "firm.name"],
];

const guessBindings = (parts: TemplateParts): Record<string, string> =>
  Object.fromEntries(
    slotsOf(parts).flatMap(({ key }) => {
      const [, name] = guesses.find(([pattern]) => pattern.test(key)) ?? [];
      return name ? [[key, name] as const] : [];
    }),
  );

/** A template that was already here keeps what fills it. */
export async function replaceTemplates(tx: Transaction, listed: MetaTemplate[]): Promise<void> {
  const ids: string[] = [];
  for (const template of listed) {
    const { name, language, status, category } = template;
    const set = { status, category, parts: toParts(template) };
    const saved = await tx
      .insert(whatsappTemplates)
      .values({ name, language, ...set, bindings: guessBindings(set.parts) })
      .onConflictDoUpdate({ target: [whatsappTemplates.name, whatsappTemplates.language], set })
      .returning();
    ids.push(...saved.map(({ id }) => id));
  }
  await tx.delete(whatsappTemplates).where(notInArray(whatsappTemplates.id, ids));
}

/** Answers why it could not. */
async function sync(visit: Visit): Promise<GraphError | null> {
  const { whatsapp } = visit.settings;
  if (!whatsapp) return null;
  const answer = await listMetaTemplates(whatsapp).catch((error: Error) =>
    error instanceof GraphError ? error : new GraphError(ownCodes.unreachable, error.message),
  );

  return transact(visit.db, async (tx) => {
    if (answer instanceof GraphError) return noteError(tx, visit, answer).then(() => answer);
    await saveAccount(tx, { syncedAt: visit.now(), syncedAccountId: whatsapp.businessAccountId });
    await replaceTemplates(tx, answer);
    return null;
  });
}

export const syncTemplates = defineOperation({
  needs: ["staff", "chats:send"],
  input: noInput,

  async run(context) {
    requireConnection(context);
    const error = await sync(context);
    if (!error) return;
    const reason = translators[context.language].t(`chats:failures.${explainCode(error.code).reason}`);
    throw conflict("whatsapp.notSynced", { values: { reason } });
  },
});

export const syncTemplatesJob = defineJob({
  name: "syncTemplates",
  payload: z.unknown(),
  run: async (services) => void (await sync(await visitAsSystem(services))),
});

/** Hourly, and within a minute of an account being connected. */
export const keepTemplatesFresh = defineJob({
  name: "keepTemplatesFresh",
  payload: z.unknown(),
  schedule: "* * * * *",

  async run(services) {
    const { whatsapp } = services.settings;
    if (!whatsapp) return;
    const { syncedAt, syncedAccountId, errorAt } = await getAccount(services.db);
    const isWithin = (at: Date | null, minutes: number) =>
      at !== null && at > minutesFrom(services.now(), -minutes);
    const isFresh = syncedAccountId === whatsapp.businessAccountId && isWithin(syncedAt, 60);
    if (!isFresh && !isWithin(errorAt, 10)) await sync(await visitAsSystem(services));
  },
});
