import type { ShouldRevalidateFunction } from "@remix-run/react";
import { useEffect } from "react";

/** No event tells of a change to someone's rights or to the firm's settings, so they are not kept for long. */
const keptMilliseconds = 60_000;

let loadedAt = 0;

export function useNoteRootLoad(rootData: unknown): void {
  useEffect(() => void (loadedAt = Date.now()), [rootData]);
}

/**
 * For the root and the frames, whose data does not depend on the address. Remix would load them again at each
 * filter, tab and dialog. When the router is not at rest, this follows or interrupts a form, a redirect or a refresh.
 */
export const shouldReloadFrame: ShouldRevalidateFunction = ({
  currentUrl,
  nextUrl,
  defaultShouldRevalidate,
}) => {
  if (Date.now() - loadedAt > keptMilliseconds) return true;
  const { navigation, revalidation, fetchers } = window.__remixRouter.state;
  const isAtRest =
    revalidation === "idle" && [navigation, ...fetchers.values()].every(({ state }) => state === "idle");
  return defaultShouldRevalidate && (!isAtRest || currentUrl.href === nextUrl.href);
};
