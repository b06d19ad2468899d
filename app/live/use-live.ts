import { useLoaderData, useNavigation, useRevalidator } from "@remix-run/react";
import { useCallback, useEffect, useRef, useState, useSyncExternalStore } from "react";
import { destinations, type Bodies, type Destination, type Topic } from "~/platform/live/topics";

const burstMilliseconds = 100;
const restMilliseconds = 1500;

function watchVisibility(onChange: () => void): () => void {
  document.addEventListener("visibilitychange", onChange);
  return () => document.removeEventListener("visibilitychange", onChange);
}

/**
 * Gives a function that loads the page's data again. However busy the firm is, a burst of calls loads once,
 * loads are spaced out, and a tab that is hidden or navigating waits until it is not.
 */
export function useRefresh(): () => void {
  const { revalidate, state } = useRevalidator();
  const isHidden = useSyncExternalStore(
    watchVisibility,
    () => document.hidden,
    () => false,
  );
  const isReady = useNavigation().state === "idle" && state === "idle" && !isHidden;
  const [isWanted, setIsWanted] = useState(false);
  const restUntil = useRef(0);

  useEffect(() => {
    if (!isWanted || !isReady) return;
    function load(): void {
      restUntil.current = Date.now() + restMilliseconds;
      setIsWanted(false);
      revalidate();
    }
    const timer = setTimeout(load, Math.max(burstMilliseconds, restUntil.current - Date.now()));
    return () => clearTimeout(timer);
  }, [isWanted, isReady, revalidate]);

  return useCallback(() => setIsWanted(true), []);
}

/** Hears a topic from the position at which this route's data was read, so that nothing falls in between. */
export function useLive<Name extends Topic>(
  destination: Destination<Name>,
  onMessage: (body: Bodies[Name]) => void,
): void {
  const { livePosition } = useLoaderData<{ livePosition: number }>();
  const refresh = useRefresh();
  const latest = useRef({ livePosition, onMessage });
  useEffect(() => void (latest.current = { livePosition, onMessage }));

  useEffect(() => {
    const listener = {
      destination,
      position: latest.current.livePosition,
      onMessage: (body: unknown) => latest.current.onMessage(body as Bodies[Name]),
      onStale: refresh,
    };
    // Loaded after the page, which works without it.
    const listening = import("./socket.client").then(
      ({ listen }) => listen(listener),
      () => null,
    );
    return () => void listening.then((stop) => stop?.());
  }, [destination, refresh]);
}

/** Loads the page again when a topic says something that concerns it. */
export function useLiveRefresh<Name extends Topic>(
  destination: Destination<Name>,
  concerns: (body: Bodies[Name]) => boolean,
): void {
  const refresh = useRefresh();
  useLive(destination, (body) => concerns(body) && refresh());
}

/** Follows the proceedings and documents of one contact, or of everyone the user sees. */
export function useLiveFiles(contactId?: string): void {
  useLiveRefresh(destinations.changes, (change) => !contactId || change.contactId === contactId);
}
