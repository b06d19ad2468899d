import { eq } from "drizzle-orm";
import { z } from "zod";
import { only, type Transaction } from "~db/client.server";
import { nextPosition, placeAt } from "~db/ordering";
import { contactModules } from "~db/schema/modules";
import { moduleAudiences } from "~db/vocabulary";
import { defineOperation, type Context } from "~/access/operation.server";
import { requireCategory } from "~/features/questions/categories.server";
import { changeForms } from "~/features/questions/editing.server";
import { localize } from "~/i18n/languages";
import { recordEvent } from "~/platform/events/record.server";
import { flag, id, optional, wholeNumber } from "~/platform/input/fields.server";
import { optionalTranslations, requiredTranslations } from "~/platform/input/translations.server";
import { found, invalidField } from "~/platform/refusal";
import { loadModules, oneModule, type Module } from "../catalogue.server";
import { hasAnswers } from "./get-modules.server";

const ordering = { key: contactModules.id, position: contactModules.position };

export const noDates = { startQuestionId: null, endQuestionId: null };

async function lockModule(tx: Transaction, moduleId: string): Promise<Module> {
  await tx.select().from(contactModules).where(eq(contactModules.id, moduleId)).for("update");
  return found((await loadModules(tx)).modules.filter((each) => each.id === moduleId));
}

export function changeModule(
  context: Context,
  moduleId: string,
  change: (tx: Transaction, module: Module) => Promise<unknown>,
): Promise<void> {
  return changeForms(context, async (tx) => {
    await change(tx, await lockModule(tx, moduleId));
    await recordEvent(tx, context, { type: "form.moduleSaved", moduleId });
  });
}

export async function setColumns(
  tx: Transaction,
  moduleId: string,
  columns: Partial<typeof contactModules.$inferInsert>,
) {
  await tx.update(contactModules).set(columns).where(eq(contactModules.id, moduleId));
}

const settings = z.object({
  names: requiredTranslations(120),
  descriptions: optionalTranslations(1000),
  categoryId: optional(id),
  audience: z.enum(moduleAudiences),
  isRepeating: flag,
  isForFamily: flag,
});

export const createModule = defineOperation({
  needs: "forms:manage",
  input: settings,

  run: (context, values) =>
    changeForms(context, async (tx) => {
      await requireCategory(tx, values.categoryId);
      const { id: moduleId } = only(
        await tx
          .insert(contactModules)
          .values({ ...values, position: nextPosition(ordering) })
          .returning(),
      );
      await recordEvent(tx, context, { type: "form.moduleSaved", moduleId });
      return { moduleId };
    }),
});

export const updateModule = defineOperation({
  needs: "forms:manage",
  input: oneModule.extend(settings.shape),

  run: (context, { moduleId, ...values }) =>
    changeModule(context, moduleId, async (tx, module) => {
      await requireCategory(tx, values.categoryId);
      if (values.isRepeating !== module.isRepeating && (await hasAnswers(tx, module)))
        throw invalidField("isRepeating", "modules.alreadyAnswered");
      await setColumns(tx, moduleId, { ...values, ...(values.isRepeating ? {} : noDates) });
    }),
});

/** The two dates of each entry, between which gaps are looked for. With neither, none are. */
export const chooseDates = defineOperation({
  needs: "forms:manage",
  input: oneModule.extend({ startQuestionId: optional(id), endQuestionId: optional(id) }),

  run: (context, { moduleId, startQuestionId, endQuestionId }) =>
    changeModule(context, moduleId, (tx, { asked, isRepeating }) => {
      if (!startQuestionId && !endQuestionId) return setColumns(tx, moduleId, noDates);

      const dates = { startQuestionId, endQuestionId };
      for (const [field, questionId] of Object.entries(dates)) {
        if (!isRepeating || !asked.some((question) => question.id === questionId && question.type === "date"))
          throw invalidField(field, "modules.notItsDate");
      }
      if (startQuestionId === endQuestionId) throw invalidField("endQuestionId", "modules.sameDate");
      return setColumns(tx, moduleId, dates);
    }),
});

export const moveModule = defineOperation({
  needs: "forms:manage",
  input: oneModule.extend({ position: wholeNumber(1) }),
  run: (context, { moduleId, position }) =>
    changeModule(context, moduleId, (tx) => placeAt(tx, ordering, moduleId, position)),
});

/** One that has answers is retired instead. */
export const removeModule = defineOperation({
  needs: "forms:manage",
  input: oneModule,

  run: (context, { moduleId }) =>
    changeForms(context, async (tx) => {
      const module = await lockModule(tx, moduleId);
      const isRetired = await hasAnswers(tx, module);
      if (isRetired) {
        await setColumns(tx, moduleId, { archivedAt: module.archivedAt ?? context.now() });
        await recordEvent(tx, context, { type: "form.moduleSaved", moduleId });
      } else {
        await tx.delete(contactModules).where(eq(contactModules.id, moduleId));
        await recordEvent(tx, context, {
          type: "form.deleted",
          title: localize(module.names, context.language),
        });
      }
      return { isRetired };
    }),
});

export const restoreModule = defineOperation({
  needs: "forms:manage",
  input: oneModule,
  run: (context, { moduleId }) =>
    changeModule(context, moduleId, (tx) => setColumns(tx, moduleId, { archivedAt: null })),
});
