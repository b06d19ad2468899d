import { useRevalidator } from "@remix-run/react";
import { useEffect } from "react";

/** Reloads the page's data again and again, for work in the background that publishes nothing. */
export function usePolling(isWanted: boolean, delay = 1000): void {
  const { state, revalidate } = useRevalidator();
  useEffect(() => {
    const timer = isWanted && state === "idle" ? setTimeout(revalidate, delay) : undefined;
    return () => clearTimeout(timer);
  }, [isWanted, delay, state, revalidate]);
}
