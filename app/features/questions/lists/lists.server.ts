import { eq } from "drizzle-orm";
import { z } from "zod";
import { listOptions, optionLists, questions } from "~db/schema/questions";
import { defineOperation, noInput } from "~/access/operation.server";
import { localize } from "~/i18n/languages";
import { recordEvent } from "~/platform/events/record.server";
import { flag, id, optional } from "~/platform/input/fields.server";
import { requiredTranslations } from "~/platform/input/translations.server";
import { byName } from "~/platform/names";
import { conflict, found } from "~/platform/refusal";
import { changeForms } from "../editing.server";

export const oneList = z.object({ listId: id });

export const listLists = defineOperation({
  needs: "forms:manage",
  input: noInput,

  async run({ db, language }) {
    const rows = await db
      .select({
        id: optionLists.id,
        names: optionLists.names,
        optionCount: db.$count(listOptions, eq(listOptions.listId, optionLists.id)),
        questionCount: db.$count(questions, eq(questions.listId, optionLists.id)),
      })
      .from(optionLists);
    return rows
      .map(({ names, ...list }) => ({ ...list, name: localize(names, language) }))
      .sort(byName(language));
  },
});

export const getList = defineOperation({
  needs: "forms:manage",
  input: oneList,

  async run({ db, language }, { listId }) {
    const list = found(await db.select().from(optionLists).where(eq(optionLists.id, listId)));
    const rows = await db
      .select()
      .from(listOptions)
      .where(eq(listOptions.listId, listId))
      .orderBy(listOptions.position);
    const options = rows.map(({ code, names, retiredAt }) => ({
      code,
      names,
      name: localize(names, language),
      isRetired: retiredAt !== null,
    }));
    if (list.isAlphabetical) options.sort(byName(language));
    return { ...list, name: localize(list.names, language), options };
  },
});

/** Creates a list, or with `listId` changes one. */
export const saveList = defineOperation({
  needs: "forms:manage",
  input: z.object({ listId: optional(id), names: requiredTranslations(120), isAlphabetical: flag }),

  run: (context, { listId: earlierId, ...values }) =>
    changeForms(context, async (tx) => {
      const { id: listId } = found(
        earlierId
          ? await tx.update(optionLists).set(values).where(eq(optionLists.id, earlierId)).returning()
          : await tx.insert(optionLists).values(values).returning(),
      );
      await recordEvent(tx, context, { type: "form.listSaved", listId });
      return { listId };
    }),
});

export const deleteList = defineOperation({
  needs: "forms:manage",
  input: oneList,

  run: (context, { listId }) =>
    changeForms(context, async (tx) => {
      const [asker] = await tx.select().from(questions).where(eq(questions.listId, listId));
      if (asker)
        throw conflict("forms.inUse", { values: { uses: localize(asker.labels, context.language) } });
      const { names } = found(await tx.delete(optionLists).where(eq(optionLists.id, listId)).returning());
      await recordEvent(tx, context, { type: "form.deleted", title: localize(names, context.language) });
    }),
});
