import { useRevalidator } from "@remix-run/react";
import { useEffect } from "react";

/** Reloads the page's data again and again, for work in the background that publishes nothing. */
export function usePolling(isWanted: boolean, delay = 1000): void {
  const { state, revalidate } = useRevalidator();
  useEffect(() => {
    // Not a single timeout: on a slow machine React may skip the render in which it is loading, and none would follow.
    const timer = isWanted && state === "idle" ? setInterval(revalidate, delay) : undefined;
    return () => clearInterval(timer);
  }, [isWanted, delay, state, revalidate]);
}
