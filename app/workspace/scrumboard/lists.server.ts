import { and, eq, inArray, ne } from "drizzle-orm";
import { z } from "zod";
import { only } from "~db/client.server";
import { boardLists } from "~db/schema/scrumboard";
import type { Context } from "~/access/operation.server";
import { id, text, wholeNumber } from "~/platform/input/fields.server";
import { conflict, required } from "~/platform/refusal";
import { positionAt } from "./positions";
import { changeBoard, define, isOnBoardOf, listPositions, renumberIfCrowded } from "./records.server";
import { viewLists, type ListView } from "./views.server";

const mostLists = 50;

export const position = z
  .number()
  .min(-1e15)
  .max(1e15)
  .nullable()
  .transform((value) => value ?? undefined)
  .optional();

const title = text(120);

export const listChange = z.object({ id, title: title.optional(), position });

const boardsOf = async ({ db }: Context, listIds: string[]): Promise<string[]> =>
  (
    await db
      .selectDistinct({ boardId: boardLists.boardId })
      .from(boardLists)
      .where(inArray(boardLists.id, listIds))
  ).map(({ boardId }) => boardId);

export const createList = define({
  input: z.object({ boardId: id, title, position }),

  run: (context, { boardId, title, position }) =>
    required(
      changeBoard(context, boardId, async (tx) => {
        const siblings = eq(boardLists.boardId, boardId);
        const others = await listPositions(tx, boardLists, siblings);
        if (others.length >= mostLists)
          throw conflict("scrumboard.tooManyLists", { values: { maximum: mostLists } });
        const list = only(
          await tx
            .insert(boardLists)
            .values({ boardId, title, position: position ?? positionAt(others, others.length) })
            .returning(),
        );
        await renumberIfCrowded(tx, boardLists, siblings);
        return only(await viewLists(tx, eq(boardLists.id, list.id)));
      }),
    ),
});

/** Those that the actor cannot reach are passed over. */
async function changeLists(context: Context, changes: z.output<typeof listChange>[]): Promise<ListView[]> {
  const ids = changes.map((change) => change.id);
  for (const boardId of await boardsOf(context, ids))
    await changeBoard(context, boardId, async (tx) => {
      const siblings = eq(boardLists.boardId, boardId);
      for (const { id, ...columns } of changes)
        await tx
          .update(boardLists)
          .set({ ...columns, boardId })
          .where(and(siblings, eq(boardLists.id, id)));
      await renumberIfCrowded(tx, boardLists, siblings);
    });
  return viewLists(
    context.db,
    and(inArray(boardLists.id, ids), isOnBoardOf(context.actor, boardLists.boardId)),
  );
}

export const updateList = define({
  input: listChange,
  run: async (context, change) => (await changeLists(context, [change]))[0] ?? null,
});

export const updateLists = define({
  input: z.object({ lists: z.array(listChange).max(mostLists) }),
  run: (context, { lists }) => changeLists(context, lists),
});

export const moveList = define({
  input: z.object({ boardId: id, id, place: wholeNumber(1, mostLists) }),

  run: (context, { boardId, id, place }) =>
    required(
      changeBoard(context, boardId, async (tx) => {
        const siblings = eq(boardLists.boardId, boardId);
        const others = await listPositions(tx, boardLists, and(siblings, ne(boardLists.id, id)));
        await tx
          .update(boardLists)
          .set({ position: positionAt(others, place - 1) })
          .where(and(siblings, eq(boardLists.id, id)));
        await renumberIfCrowded(tx, boardLists, siblings);
      }),
    ),
});

export const deleteList = define({
  input: z.object({ id }),

  async run(context, { id }) {
    const [boardId] = await boardsOf(context, [id]);
    await changeBoard(context, boardId, async (tx) => tx.delete(boardLists).where(eq(boardLists.id, id)));
    return true;
  },
});
