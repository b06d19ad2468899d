import { useEffect, useLayoutEffect } from "react";

/** A plain effect runs after the page is painted, and would miss a key that is pressed at once. */
const useEffectBeforePaint = typeof document === "undefined" ? useEffect : useLayoutEffect;

/** Hears every key that is pressed on the page. */
export function useKeydown(listener: (event: KeyboardEvent) => void): void {
  useEffectBeforePaint(() => {
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, [listener]);
}
