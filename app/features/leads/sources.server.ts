import { eq } from "drizzle-orm";
import { z } from "zod";
import { groups } from "~db/schema/access";
import { leadSources } from "~db/schema/leads";
import { defineOperation, noInput } from "~/access/operation.server";
import { loadSources } from "~/features/contacts/pipeline.server";
import { codeFor } from "~/features/questions/editing.server";
import { localize } from "~/i18n/languages";
import { recordEvent } from "~/platform/events/record.server";
import { flag, id, optional } from "~/platform/input/fields.server";
import { requiredTranslations } from "~/platform/input/translations.server";
import { conflict, found, invalidField } from "~/platform/refusal";
import { listInTurn, ownSourceCodes } from "./routing.server";
import { changePipeline } from "./stages.server";

/** Each source with the people who would take its leads now, and the link that names it. */
export const listRoutes = defineOperation({
  needs: "leads:manage",
  input: noInput,

  async run(context) {
    const { db, settings } = context;
    const routes = (await loadSources(context)).map(async (source) => {
      const { code, groupId, rotates } = source;
      const isOwn = ownSourceCodes.includes(code);
      const arrivesByForm = !isOwn || code === "contact_form";
      const needs = arrivesByForm ? "inquiries:list" : "customers:list";
      const inTurn = groupId && rotates ? await listInTurn(db, groupId, needs) : [];
      return {
        ...source,
        isOwn,
        inTurn: inTurn.map(({ name }) => name),
        link: arrivesByForm ? `${settings.appUrl}/contact-form?source=${code}` : null,
      };
    });
    return Promise.all(routes);
  },
});

/** Creates a source, or with `sourceId` changes one. Its code stays, since published links hold it. */
export const saveSource = defineOperation({
  needs: "leads:manage",
  input: z.object({
    sourceId: optional(id),
    names: requiredTranslations(60),
    groupId: optional(id).default(null),
    rotates: flag,
  }),

  run: (context, { sourceId: earlierId, ...values }) =>
    changePipeline(context, async (tx) => {
      if (values.groupId && (await tx.$count(groups, eq(groups.id, values.groupId))) === 0)
        throw invalidField("groupId", "input.notFound");

      const taken = (await tx.select().from(leadSources)).map(({ code }) => code);
      const newCode = codeFor(localize(values.names, context.language), taken);
      const { id: sourceId, code } = found(
        earlierId
          ? await tx.update(leadSources).set(values).where(eq(leadSources.id, earlierId)).returning()
          : await tx
              .insert(leadSources)
              .values({ ...values, code: newCode })
              .returning(),
      );
      await recordEvent(tx, context, { type: "pipeline.sourceSaved", sourceId });
      return { sourceId, code };
    }),
});

/** Its leads keep it, and a link that still names it counts as the contact form. */
export const retireSource = defineOperation({
  needs: "leads:manage",
  input: z.object({ sourceId: id, isRetired: flag }),

  run: (context, { sourceId, isRetired }) =>
    changePipeline(context, async (tx) => {
      const archivedAt = isRetired ? context.now() : null;
      const { code } = found(
        await tx.update(leadSources).set({ archivedAt }).where(eq(leadSources.id, sourceId)).returning(),
      );
      if (isRetired && ownSourceCodes.includes(code)) throw conflict("leads.ownSource");
      await recordEvent(tx, context, { type: "pipeline.sourceSaved", sourceId });
    }),
});
