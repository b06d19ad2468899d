import { useEffect } from "react";
import { useRefresh } from "~/live/use-paced";

const restMilliseconds = 60_000;

/** Tells the server that someone is at the keyboard, which keeps their session from locking. */
export function useActivity(): void {
  const refresh = useRefresh();
  useEffect(() => {
    let restUntil = Date.now() + restMilliseconds;
    function report(): void {
      if (Date.now() < restUntil) return;
      restUntil = Date.now() + restMilliseconds;
      fetch("/api/auth/activity", { method: "POST" }).then(
        // They were away too long, and loading the page again leads to the lock.
        ({ status }) => status === 401 && refresh(),
        () => (restUntil = 0),
      );
    }

    const watching = new AbortController();
    for (const type of ["pointermove", "pointerdown", "keydown"]) {
      window.addEventListener(type, report, { passive: true, signal: watching.signal });
    }
    return () => watching.abort();
  }, [refresh]);
}
