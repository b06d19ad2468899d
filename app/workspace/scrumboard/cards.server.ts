import { and, eq, inArray, ne } from "drizzle-orm";
import { z } from "zod";
import { only, type Transaction } from "~db/client.server";
import { boardCards, boardLabels, boardLists, cardLabels } from "~db/schema/scrumboard";
import type { Context } from "~/access/operation.server";
import { anyText, day, id, listOf, optional, text, wholeNumber } from "~/platform/input/fields.server";
import { chooseDueDate, isoInstant } from "~/platform/input/moments.server";
import { conflict, found, invalidField, required } from "~/platform/refusal";
import { idOrObject } from "../labels/labels.server";
import { position } from "./lists.server";
import { positionAt } from "./positions";
import { changeBoard, define, isOnBoardOf, listPositions, renumberIfCrowded } from "./records.server";
import { viewCards, type CardView } from "./views.server";

const mostCards = 2000;

const title = text(300);

export const cardFields = z.object({
  listId: id.optional(),
  position,
  title: title.optional(),
  description: optional(anyText(10_000)),
  labels: listOf(idOrObject, 200).optional(),
  dueDate: optional(isoInstant),
});

const cardChange = cardFields.extend({ id });
type Change = z.output<typeof cardChange>;

const inList = (listId: string) => eq(boardCards.listId, listId);

const boardsOf = async ({ db }: Context, cardIds: string[]): Promise<string[]> =>
  (
    await db
      .selectDistinct({ boardId: boardCards.boardId })
      .from(boardCards)
      .where(inArray(boardCards.id, cardIds))
  ).map(({ boardId }) => boardId);

async function requireList(tx: Transaction, boardId: string, listId: string): Promise<void> {
  if ((await tx.$count(boardLists, and(eq(boardLists.id, listId), eq(boardLists.boardId, boardId)))) === 0)
    throw invalidField("listId", "scrumboard.unknownList");
}

async function setLabels(tx: Transaction, boardId: string, cardId: string, ids: string[]): Promise<void> {
  const own = await tx
    .select({ labelId: boardLabels.id })
    .from(boardLabels)
    .where(and(eq(boardLabels.boardId, boardId), inArray(boardLabels.id, ids)));
  if (own.length !== new Set(ids).size) throw invalidField("labels", "workspace.unknownLabel");
  await tx.delete(cardLabels).where(eq(cardLabels.cardId, cardId));
  if (own.length > 0) await tx.insert(cardLabels).values(own.map((link) => ({ ...link, cardId })));
}

/** Gaps are judged only once every change is in, since cards may be trading places. */
async function apply(tx: Transaction, boardId: string, changes: Change[]): Promise<void> {
  const listIds = new Set<string>();
  for (const { id, labels, ...columns } of changes) {
    const isCard = and(eq(boardCards.id, id), eq(boardCards.boardId, boardId));
    if ((await tx.$count(boardCards, isCard)) === 0) continue;
    if (columns.listId) await requireList(tx, boardId, columns.listId);
    listIds.add(
      only(
        await tx
          .update(boardCards)
          .set({ ...columns, boardId })
          .where(isCard)
          .returning(),
      ).listId,
    );
    if (labels) await setLabels(tx, boardId, id, labels);
  }
  for (const listId of listIds) await renumberIfCrowded(tx, boardCards, inList(listId));
}

/** Those that the actor cannot reach are passed over. */
async function changeCards(context: Context, changes: Change[]): Promise<CardView[]> {
  const ids = changes.map((change) => change.id);
  for (const boardId of await boardsOf(context, ids))
    await changeBoard(context, boardId, (tx) => apply(tx, boardId, changes));
  return viewCards(
    context.db,
    and(inArray(boardCards.id, ids), isOnBoardOf(context.actor, boardCards.boardId)),
  );
}

export const createCard = define({
  input: cardFields.extend({ listId: id, title }),

  async run(context, { listId, title, ...fields }) {
    const { boardId } = found(await context.db.select().from(boardLists).where(eq(boardLists.id, listId)));
    return required(
      changeBoard(context, boardId, async (tx) => {
        await requireList(tx, boardId, listId);
        if ((await tx.$count(boardCards, eq(boardCards.boardId, boardId))) >= mostCards)
          throw conflict("scrumboard.tooManyCards", { values: { maximum: mostCards } });
        const others = await listPositions(tx, boardCards, inList(listId));
        const { id } = only(
          await tx
            .insert(boardCards)
            .values({ boardId, listId, title, position: positionAt(others, others.length) })
            .returning(),
        );
        await apply(tx, boardId, [{ ...fields, id }]);
        return only(await viewCards(tx, eq(boardCards.id, id)));
      }),
    );
  },
});

export const updateCard = define({
  input: cardChange,
  run: async (context, change) => (await changeCards(context, [change]))[0] ?? null,
});

export const updateCards = define({
  input: z.object({ cards: z.array(cardChange).max(mostCards) }),
  run: (context, { cards }) => changeCards(context, cards),
});

export const placeCards = define({
  input: z.object({
    cards: z.array(cardChange.pick({ id: true, listId: true, position: true })).max(mostCards),
  }),
  run: (context, { cards }) => changeCards(context, cards),
});

const place = wholeNumber(1, mostCards);

async function putAt(tx: Transaction, boardId: string, id: string, listId: string, place: number) {
  const others = await listPositions(tx, boardCards, and(inList(listId), ne(boardCards.id, id)));
  await apply(tx, boardId, [{ id, listId, position: positionAt(others, place - 1) }]);
}

/** The page's form, which has the due date as a day. Given another list and no place, the card goes last. */
export const saveCard = define({
  input: cardFields
    .pick({ description: true, labels: true })
    .extend({ boardId: id, id, title, dueOn: optional(day), listId: optional(id), place: optional(place) }),

  run: (context, { boardId, dueOn, listId, place, ...change }) =>
    required(
      changeBoard(context, boardId, async (tx) => {
        const card = found(
          await tx
            .select()
            .from(boardCards)
            .where(and(eq(boardCards.id, change.id), eq(boardCards.boardId, boardId))),
        );
        await apply(tx, boardId, [
          { ...change, dueDate: chooseDueDate(context.firm.timeZone, dueOn, card.dueDate) },
        ]);
        const target = listId ?? card.listId;
        if (place || target !== card.listId) await putAt(tx, boardId, card.id, target, place ?? mostCards);
      }),
    ),
});

export const moveCard = define({
  input: z.object({ boardId: id, id, listId: id, place }),

  run: (context, { boardId, id, listId, place }) =>
    required(
      changeBoard(context, boardId, async (tx) => {
        await putAt(tx, boardId, id, listId, place);
      }),
    ),
});

export const deleteCard = define({
  input: z.object({ id }),

  async run(context, { id }) {
    const [boardId] = await boardsOf(context, [id]);
    await changeBoard(context, boardId, async (tx) => tx.delete(boardCards).where(eq(boardCards.id, id)));
    return true;
  },
});
