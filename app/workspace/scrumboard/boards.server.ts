import { and, eq, notInArray } from "drizzle-orm";
import { z } from "zod";
import { only, type Database, type Transaction } from "~db/client.server";
import { boardLabels, boardLists, boardMembers, boards } from "~db/schema/scrumboard";
import { users } from "~db/schema/users";
import type { Actor } from "~/access/actor";
import { noInput, today, type Context } from "~/access/operation.server";
import { notify } from "~/features/notifications/notify.server";
import { isActiveStaff, requireStaffMember, selectStaff } from "~/features/users/staff.server";
import { dayIn } from "~/platform/days";
import { recordEvent } from "~/platform/events/record.server";
import { anyText, id, listOf, optional, text } from "~/platform/input/fields.server";
import { forbidden, required } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { changeBoard, define, isOnBoardOf, listMemberIds } from "./records.server";
import { viewBoards, viewLists } from "./views.server";

export const boardFields = z.object({
  title: text(120),
  description: optional(anyText(1000)),
  icon: optional(anyText(80)),
});

const oneBoard = z.object({ boardId: id });

export const listBoards = define({
  input: noInput,
  run: ({ db, actor }) => viewBoards(db, isOnBoardOf(actor, boards.id)),
});

export const getBoard = define({
  input: z.object({ id }),

  async run({ db, actor }, { id }) {
    const [board] = await viewBoards(db, and(eq(boards.id, id), isOnBoardOf(actor, boards.id)));
    if (!board) return null;
    const [lists, labels] = await Promise.all([
      viewLists(db, eq(boardLists.boardId, id)),
      db.select().from(boardLabels).where(eq(boardLabels.boardId, id)).orderBy(boardLabels.id),
    ]);
    return { ...board, lists, labels };
  },
});

/** Its maker, or any member once the maker has left the firm. */
const mayManage = async (
  db: Database,
  { userId }: Actor,
  { ownerId }: { ownerId: string },
): Promise<boolean> =>
  ownerId === userId || (await db.$count(users, and(eq(users.id, ownerId), isActiveStaff))) === 0;

export const showBoard = define({
  input: oneBoard,

  async run(context, { boardId }) {
    const { lists, ...board } = await required(getBoard(context, { id: boardId }));
    const [isManager, staff] = await Promise.all([
      mayManage(context.db, context.actor, board),
      selectStaff(context),
    ]);
    const dayOf = (dueDate: string | null) => dueDate && dayIn(context.firm.timeZone, new Date(dueDate));
    return {
      ...board,
      lists: lists.map((list) => ({
        ...list,
        cards: list.cards.map((card) => ({ ...card, dueOn: dayOf(card.dueDate) })),
      })),
      today: today(context),
      isManager,
      colleagues: staff
        .filter((each) => each.id !== context.actor.userId)
        .map(({ id, name }) => ({ id, name })),
    };
  },
});

export type ShownBoard = Awaited<ReturnType<typeof showBoard>>;
export type ShownList = ShownBoard["lists"][number];
export type ShownCard = ShownList["cards"][number];

export const createBoard = define({
  input: boardFields,

  run: ({ db, actor: { userId }, now }, fields) =>
    transact(db, async (tx) => {
      const { id: boardId } = only(
        await tx
          .insert(boards)
          .values({ ...fields, ownerId: userId, lastActivity: now() })
          .returning(),
      );
      await tx.insert(boardMembers).values({ boardId, userId });
      return only(await viewBoards(tx, eq(boards.id, boardId)));
    }),
});

export const describeBoard = define({
  input: oneBoard.extend(boardFields.shape),

  run: (context, { boardId, ...fields }) =>
    required(
      changeBoard(
        context,
        boardId,
        async (tx) => void (await tx.update(boards).set(fields).where(eq(boards.id, boardId))),
      ),
    ),
});

async function addMember(
  tx: Transaction,
  context: Context,
  board: { id: string; title: string },
  userId: string,
): Promise<void> {
  await requireStaffMember(tx, userId, "members");
  await tx.insert(boardMembers).values({ boardId: board.id, userId });
  const eventId = await recordEvent(tx, context, { type: "workspace.boardShared", userId });
  const cause = { id: eventId, contactId: null, actorId: context.actor.userId, at: context.now() };
  await notify(tx, cause, {
    rule: "boardShared",
    userId,
    link: `/apps/scrumboard/${board.id}`,
    describe: () => board.title,
  });
}

/** Whoever sets them stays a member, and is the owner from then on. */
export const setMembers = define({
  input: oneBoard.extend({ members: listOf(id, 200).default([]) }),

  run: (context, { boardId, members }) =>
    required(
      changeBoard(context, boardId, async (tx, board) => {
        if (!(await mayManage(tx, context.actor, board))) throw forbidden();
        const wanted = [...new Set([context.actor.userId, ...members])];
        const current = await listMemberIds(tx, boardId);
        await tx
          .delete(boardMembers)
          .where(and(eq(boardMembers.boardId, boardId), notInArray(boardMembers.userId, wanted)));
        for (const userId of wanted)
          if (!current.includes(userId)) await addMember(tx, context, board, userId);
        await tx.update(boards).set({ ownerId: context.actor.userId }).where(eq(boards.id, boardId));
        return true;
      }),
    ),
});

/** A member who does not manage it only leaves. */
export const deleteBoard = define({
  input: oneBoard,

  run: (context, { boardId }) =>
    required(
      changeBoard(context, boardId, async (tx, board) => {
        if (await mayManage(tx, context.actor, board)) await tx.delete(boards).where(eq(boards.id, boardId));
        else
          await tx
            .delete(boardMembers)
            .where(and(eq(boardMembers.boardId, boardId), eq(boardMembers.userId, context.actor.userId)));
      }),
    ),
});
