import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { only } from "~db/client.server";
import { boardLabels } from "~db/schema/scrumboard";
import type { Context } from "~/access/operation.server";
import { id } from "~/platform/input/fields.server";
import { conflict, required } from "~/platform/refusal";
import { labelTitle } from "../labels/labels.server";
import { changeBoard, define, isOnBoardOf } from "./records.server";

const mostLabels = 50;

const boardOf = async ({ db }: Context, labelId: string) =>
  (await db.select().from(boardLabels).where(eq(boardLabels.id, labelId)))[0]?.boardId;

export const labels = {
  list: define({
    input: z.object({ boardId: id }),
    run: ({ db, actor }, { boardId }) =>
      db
        .select()
        .from(boardLabels)
        .where(and(eq(boardLabels.boardId, boardId), isOnBoardOf(actor, boardLabels.boardId)))
        .orderBy(boardLabels.id),
  }),

  add: define({
    input: z.object({ boardId: id, title: labelTitle }),
    run: (context, label) =>
      required(
        changeBoard(context, label.boardId, async (tx) => {
          if ((await tx.$count(boardLabels, eq(boardLabels.boardId, label.boardId))) >= mostLabels)
            throw conflict("workspace.tooManyLabels", { values: { maximum: mostLabels } });
          return only(await tx.insert(boardLabels).values(label).returning());
        }),
      ),
  }),

  rename: define({
    input: z.object({ id, title: labelTitle.optional() }),
    run: async (context, { id, title }) =>
      changeBoard(context, await boardOf(context, id), async (tx) => {
        const [label] = await tx
          .update(boardLabels)
          .set({ title: title ?? boardLabels.title })
          .where(eq(boardLabels.id, id))
          .returning();
        return label ?? null;
      }),
  }),

  remove: define({
    input: z.object({ id }),
    async run(context, { id }) {
      await changeBoard(context, await boardOf(context, id), async (tx) =>
        tx.delete(boardLabels).where(eq(boardLabels.id, id)),
      );
      return true;
    },
  }),
};
