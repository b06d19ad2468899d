import { useNavigation, useRevalidator } from "@remix-run/react";
import { useEffect } from "react";

/** Reloads the page's data again and again, for work in the background that publishes nothing. */
export function usePolling(isWanted: boolean, delay = 1000): void {
  const { state, revalidate } = useRevalidator();
  // A reload would start a form's redirect over, and lose its notice.
  const isNavigating = useNavigation().state !== "idle";
  const isDue = isWanted && state === "idle" && !isNavigating;
  useEffect(() => {
    // Not a single timeout: on a slow machine React may skip the render in which it is loading, and none would follow.
    const timer = isDue ? setInterval(revalidate, delay) : undefined;
    return () => clearInterval(timer);
  }, [isDue, delay, revalidate]);
}
