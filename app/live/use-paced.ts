import { useNavigation, useRevalidator } from "@remix-run/react";
import { useCallback, useEffect, useRef, useState, useSyncExternalStore } from "react";

const burstMilliseconds = 100;
const restMilliseconds = 1500;

function watchVisibility(onChange: () => void): () => void {
  document.addEventListener("visibilitychange", onChange);
  return () => document.removeEventListener("visibilitychange", onChange);
}

/**
 * Loads for as long as it is wanted. However busy the firm is, a burst loads once, loads are spaced out, and a tab
 * that is hidden or navigating waits until it is not.
 */
export function usePacedLoad(isWanted: boolean, load: () => Promise<void> | void): void {
  const isHidden = useSyncExternalStore(
    watchVisibility,
    () => document.hidden,
    () => false,
  );
  const isAtRest = [useNavigation(), useRevalidator()].every(({ state }) => state === "idle");
  const [last, setLast] = useState({ restUntil: 0, isDone: true });
  const isDue = isWanted && isAtRest && !isHidden && last.isDone;
  const latest = useRef(load);
  useEffect(() => void (latest.current = load));

  useEffect(() => {
    if (!isDue) return;
    async function start(): Promise<void> {
      const restUntil = Date.now() + restMilliseconds;
      setLast({ restUntil, isDone: false });
      await latest.current();
      setLast({ restUntil, isDone: true });
    }
    const timer = setTimeout(() => void start(), Math.max(burstMilliseconds, last.restUntil - Date.now()));
    return () => clearTimeout(timer);
  }, [isDue, last]);
}

/** Gives a function that asks for a paced load. */
export function usePaced(load: () => void): () => void {
  const [isWanted, setIsWanted] = useState(false);
  usePacedLoad(isWanted, () => {
    setIsWanted(false);
    load();
  });
  return useCallback(() => setIsWanted(true), []);
}

/** Shared, because every subscription of a page asks at once when the socket has missed too much. */
let isRefreshOwed = false;

/** Gives a function that loads everything again, the frame included. A live event needs less: see `useLiveData`. */
export function useRefresh(): () => void {
  const { revalidate } = useRevalidator();
  const ask = usePaced(() => {
    if (isRefreshOwed) revalidate();
    isRefreshOwed = false;
  });
  return useCallback(() => {
    isRefreshOwed = true;
    ask();
  }, [ask]);
}
