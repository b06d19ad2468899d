import { useRef, type RefObject } from "react";
import { useKeydown } from "~/components/use-keydown";

const steps: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** Alt with an arrow opens the next or the previous chat of the list that gets the returned ref. */
export function useChatKeys(): RefObject<HTMLDivElement> {
  const list = useRef<HTMLDivElement>(null);

  useKeydown((event) => {
    const step = steps[event.key];
    // The same keys unfold a select, and a dialog or a panel covers the list.
    const isTaken = event.target instanceof Element && event.target.closest("select, dialog, [popover]");
    if (!step || !event.altKey || isTaken) return;
    event.preventDefault();
    const links = [...(list.current?.querySelectorAll<HTMLAnchorElement>("li a") ?? [])];
    // One that has the focus may still be loading.
    const focused = links.findIndex((link) => link === event.target);
    const neighbour = links[(focused < 0 ? links.findIndex((link) => link.ariaCurrent) : focused) + step];
    neighbour?.focus();
    neighbour?.click();
  });

  return list;
}
