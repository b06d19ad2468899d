import { useFetcher } from "@remix-run/react";
import { useEffect, useRef } from "react";
import type { FormOutcome } from "~/http/form-outcome";
import type { ShownList } from "../boards.server";

export interface Move {
  id: string;
  listId: string;
  /** From 1, in the list as it will be. */
  place: number;
}

function withMove(lists: ShownList[], { id, listId, place }: Move): ShownList[] {
  const moved = lists.flatMap(({ cards }) => cards.filter((card) => card.id === id));
  return lists.map((list) => {
    const others = list.cards.filter((card) => card.id !== id);
    return {
      ...list,
      cards:
        list.id === listId ? [...others.slice(0, place - 1), ...moved, ...others.slice(place - 1)] : others,
    };
  });
}

export const cardElementId = (cardId: string): string => `card-${cardId}`;

/** Shows a move at once, while the server is still taking it. */
export function useMoves(saved: ShownList[]) {
  const fetcher = useFetcher<FormOutcome>();
  const latest = useRef<Move>();
  const moving = fetcher.state === "idle" ? undefined : latest.current;

  const lists = moving ? withMove(saved, moving) : saved;

  // A card that changes list is drawn anew, and loses the keyboard. On a slow machine React may skip the render in
  // which it is moving, so this follows where the card is.
  const movedId = latest.current?.id;
  const place = lists.map(({ cards }) => cards.findIndex(({ id }) => id === movedId)).join();
  useEffect(() => {
    if (movedId && document.activeElement === document.body)
      document.getElementById(cardElementId(movedId))?.focus();
  }, [movedId, place]);

  function move(wanted: Move): void {
    latest.current = wanted;
    fetcher.submit({ intent: "moveCard", staysOnPage: true, ...wanted }, { method: "post" });
  }

  return {
    lists,
    move,
    failure: fetcher.state === "idle" ? fetcher.data?.failure : undefined,
  };
}
