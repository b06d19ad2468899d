import { parse } from "csv-parse/sync";
import { and, eq } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import type { Translations } from "~db/columns";
import { placeAt } from "~db/ordering";
import { listOptions, optionLists } from "~db/schema/questions";
import { defineOperation, type Context } from "~/access/operation.server";
import { languagesFrom, localize } from "~/i18n/languages";
import { recordEvent } from "~/platform/events/record.server";
import { text, verbatimText, wholeNumber } from "~/platform/input/fields.server";
import { requiredTranslations } from "~/platform/input/translations.server";
import { found, invalidField } from "~/platform/refusal";
import { fold } from "~/platform/words";
import { changeForms, codeFor, newCode } from "../editing.server";
import { isOptionUsed } from "../uses.server";
import { oneList } from "./lists.server";

const mostOptions = 2000;
const longestName = 200;

const oneOption = oneList.extend({ code: text(60) });

const isOption = (listId: string, code: string) =>
  and(eq(listOptions.listId, listId), eq(listOptions.code, code));

function changeList<Result>(context: Context, listId: string, change: (tx: Transaction) => Promise<Result>) {
  return changeForms(context, async (tx) => {
    found(await tx.select().from(optionLists).where(eq(optionLists.id, listId)));
    await recordEvent(tx, context, { type: "form.listSaved", listId });
    return change(tx);
  });
}

/** Typed with bars between the columns, or pasted from a spreadsheet with tabs. */
const readRows = (lines: string): string[][] =>
  parse(lines, { delimiter: ["\t", "|"], quote: false, relax_column_count: true, bom: true });

/** A line an option: its name in the author's language, then in the other two, then its code. */
export const addOptions = defineOperation({
  needs: "forms:manage",
  input: oneList.extend({ lines: verbatimText(500_000) }),

  run: (context, { listId, lines }) =>
    changeList(context, listId, async (tx) => {
      const known = await tx.select().from(listOptions).where(eq(listOptions.listId, listId));
      const codes = known.map(({ code }) => code);
      const namesTaken = new Set(known.flatMap(({ names }) => Object.values(names).map(fold)));
      const lastPosition = Math.max(0, ...known.map(({ position }) => position));
      const added: (typeof listOptions.$inferInsert)[] = [];

      for (const [index, row] of readRows(lines).entries()) {
        const cells = row.map((cell) => cell.normalize().trim());
        const typed = languagesFrom(context.language).map(
          (language, column) => [language, cells[column]] as const,
        );
        const names: Translations = Object.fromEntries(typed.filter(([, name]) => name));
        const name = localize(names, context.language);
        // Pasting the same list again adds only what is new.
        if (!name || namesTaken.has(fold(name))) continue;

        const line = index + 1;
        const code = cells[3] || codeFor(name, codes);
        if (cells.some((cell) => cell.length > longestName))
          throw invalidField("lines", "forms.lineTooLong", { line, maximum: longestName });
        if (!newCode.safeParse(code).success || codes.includes(code))
          throw invalidField("lines", "forms.lineCode", { line, code });
        if (codes.push(code) > mostOptions)
          throw invalidField("lines", "input.tooMany", { maximum: mostOptions });
        namesTaken.add(fold(name));
        added.push({ listId, code, names, position: lastPosition + line });
      }

      if (added.length === 0)
        throw invalidField("lines", lines.trim() ? "forms.nothingNew" : "input.required");
      await tx.insert(listOptions).values(added);
    }),
});

export const renameOption = defineOperation({
  needs: "forms:manage",
  input: oneOption.extend({ names: requiredTranslations(longestName) }),

  run: (context, { listId, code, names }) =>
    changeList(context, listId, async (tx) => {
      found(await tx.update(listOptions).set({ names }).where(isOption(listId, code)).returning());
    }),
});

export const moveOption = defineOperation({
  needs: "forms:manage",
  input: oneOption.extend({ position: wholeNumber(1) }),

  run: (context, { listId, code, position }) =>
    changeList(context, listId, (tx) =>
      placeAt(
        tx,
        { key: listOptions.code, position: listOptions.position, within: eq(listOptions.listId, listId) },
        code,
        position,
      ),
    ),
});

/** One that an answer, a rule or a condition names is retired instead, so that those keep their meaning. */
export const removeOption = defineOperation({
  needs: "forms:manage",
  input: oneOption,

  run: (context, { listId, code }) =>
    changeList(context, listId, async (tx) => {
      const isRetired = await isOptionUsed(tx, listId, code);
      if (isRetired)
        await tx.update(listOptions).set({ retiredAt: context.now() }).where(isOption(listId, code));
      else await tx.delete(listOptions).where(isOption(listId, code));
      return { isRetired };
    }),
});

export const restoreOption = defineOperation({
  needs: "forms:manage",
  input: oneOption,

  run: (context, { listId, code }) =>
    changeList(context, listId, async (tx) => {
      await tx.update(listOptions).set({ retiredAt: null }).where(isOption(listId, code));
    }),
});
