import { eq, max } from "drizzle-orm";
import { z } from "zod";
import { only, type Transaction } from "~db/client.server";
import { webhookInbox } from "~db/schema/webhooks";
import { whatsappTemplates } from "~db/schema/whatsapp";
import { whatsappNotices } from "~db/vocabulary";
import { defineOperation, noInput, type Context } from "~/access/operation.server";
import { recordEvent } from "~/platform/events/record.server";
import { flag, id, optional, text } from "~/platform/input/fields.server";
import { optionalTranslations } from "~/platform/input/translations.server";
import { conflict, found, invalidField } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { explainCode } from "~/platform/whatsapp/failures";
import { hasSentSince } from "./errors.server";
import { getAccount, saveAccount } from "./records.server";
import { bindableNames, fileKindOf, isSendable, slotsOf } from "./templates/slots";
import { isOurs } from "./webhook/inbox.server";

const needs = "settings:manage";

export const getWhatsAppSettings = defineOperation({
  needs,
  input: noInput,

  async run({ db, settings: { whatsapp, appUrl } }) {
    const { errorCode, errorDetails, errorAt, syncedAt, ...account } = await getAccount(db);
    const { heardAt } = only(
      await db
        .select({ heardAt: max(webhookInbox.receivedAt) })
        .from(webhookInbox)
        .where(isOurs),
    );
    const templates = await db
      .select()
      .from(whatsappTemplates)
      .orderBy(whatsappTemplates.name, whatsappTemplates.language);
    const hasError = errorCode !== null && errorAt !== null;

    return {
      state: !whatsapp ? ("off" as const) : whatsapp.isSimulated ? ("simulated" as const) : ("on" as const),
      webhookUrl: `${appUrl}/api/webhooks/whatsapp`,
      heardAt: heardAt?.toISOString() ?? null,
      syncedAt: syncedAt?.toISOString() ?? null,
      lastError: hasError
        ? {
            code: errorCode,
            ...explainCode(errorCode),
            details: errorDetails,
            at: errorAt.toISOString(),
            isOver: await hasSentSince(db, errorAt),
          }
        : null,
      sendsAwayReply: account.sendsAwayReply,
      awayReplies: account.awayReplies,
      noticeTemplates: account.noticeTemplates,
      templates: templates.map((template) => ({ ...template, isSendable: isSendable(template) })),
    };
  },
});

function changeSettings(context: Context, change: (tx: Transaction) => Promise<unknown>): Promise<void> {
  return transact(context.db, async (tx) => {
    await change(tx);
    await recordEvent(tx, context, { type: "firm.whatsappChanged" });
  });
}

export const saveAwayReply = defineOperation({
  needs,
  input: z.object({ sendsAwayReply: flag, awayReplies: optionalTranslations(1000) }),
  run: (context, input) => changeSettings(context, (tx) => saveAccount(tx, input)),
});

/** Nobody is there to fill in a notice, so its template must need nothing but what is bound. */
async function requireAutomatic(
  tx: Transaction,
  { settings }: Context,
  notice: (typeof whatsappNotices)[number],
  name: string,
) {
  const link = `${settings.appUrl}/${notice === "signIn" ? "token?token=" : "app"}`;
  const versions = (await tx.select().from(whatsappTemplates).where(eq(whatsappTemplates.name, name))).filter(
    isSendable,
  );
  if (versions.length === 0) throw invalidField(notice, "whatsapp.notApproved");
  for (const { parts, bindings } of versions) {
    const bound = slotsOf(parts).map(({ key }) => bindings[key]);
    if (fileKindOf(parts) || bound.includes(undefined)) throw invalidField(notice, "whatsapp.notAutomatic");
    if (notice === "signIn" && !bound.includes("link")) throw invalidField(notice, "whatsapp.hasNoLink");
    if (slotsOf(parts).some(({ key, start }) => bindings[key] === "link" && !link.startsWith(start)))
      throw invalidField(notice, "whatsapp.buttonElsewhere", { address: `${settings.appUrl}/{{1}}` });
  }
}

const templateName = optional(text(512));

export const saveNoticeTemplates = defineOperation({
  needs,
  input: z.object({
    requested: templateName,
    approved: templateName,
    rejected: templateName,
    signIn: templateName,
  }),

  run: (context, input) =>
    changeSettings(context, async (tx) => {
      const chosen = whatsappNotices.flatMap((notice) =>
        input[notice] ? [[notice, input[notice]] as const] : [],
      );
      for (const [notice, name] of chosen) await requireAutomatic(tx, context, notice, name);
      await saveAccount(tx, { noticeTemplates: Object.fromEntries(chosen) });
    }),
});

export const bindTemplate = defineOperation({
  needs,
  input: z.object({
    templateId: id,
    bindings: z.record(z.string(), optional(z.enum(bindableNames))).default({}),
  }),

  run: (context, input) =>
    changeSettings(context, async (tx) => {
      const isThisOne = eq(whatsappTemplates.id, input.templateId);
      const { name, parts } = found(await tx.select().from(whatsappTemplates).where(isThisOne));
      const bound = slotsOf(parts).flatMap(({ key }) =>
        input.bindings[key] ? [[key, input.bindings[key]] as const] : [],
      );
      await tx
        .update(whatsappTemplates)
        .set({ bindings: Object.fromEntries(bound) })
        .where(isThisOne);

      const { noticeTemplates } = await getAccount(tx);
      for (const notice of whatsappNotices)
        if (noticeTemplates[notice] === name)
          await requireAutomatic(tx, context, notice, name).catch(() =>
            Promise.reject(conflict("whatsapp.carriesNotice")),
          );
    }),
});
