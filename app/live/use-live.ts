import { useLoaderData, useNavigation, useRevalidator } from "@remix-run/react";
import { useCallback, useEffect, useRef, useState } from "react";
import { destinations, type FileChange } from "~/platform/live/topics";

const burstMilliseconds = 100;

/** Gives a function that loads the page's data again. A burst of calls loads once, and never mid-navigation. */
export function useRefresh(): () => void {
  const { revalidate, state } = useRevalidator();
  const isIdle = useNavigation().state === "idle" && state === "idle";
  const [isWanted, setIsWanted] = useState(false);

  useEffect(() => {
    if (!isWanted || !isIdle) return;
    const timer = setTimeout(() => {
      setIsWanted(false);
      revalidate();
    }, burstMilliseconds);
    return () => clearTimeout(timer);
  }, [isWanted, isIdle, revalidate]);

  return useCallback(() => setIsWanted(true), []);
}

/** Hears a topic from the position at which this route's data was read, so that nothing falls in between. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- the caller knows the topic's body
export function useLive<Body>(destination: string, onMessage: (body: Body) => void): void {
  const { livePosition } = useLoaderData<{ livePosition: number }>();
  const refresh = useRefresh();
  const latest = useRef({ livePosition, onMessage });
  useEffect(() => void (latest.current = { livePosition, onMessage }));

  useEffect(() => {
    const listener = {
      destination,
      position: latest.current.livePosition,
      onMessage: (body: unknown) => latest.current.onMessage(body as Body),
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
export function useLiveRefresh<Body>(
  destination: string,
  concerns: (body: Body) => boolean = () => true,
): void {
  const refresh = useRefresh();
  useLive<Body>(destination, (body) => concerns(body) && refresh());
}

/** Follows the proceedings and documents of one contact, or of everyone the user sees. */
export function useLiveFiles(contactId?: string): void {
  useLiveRefresh<FileChange>(destinations.changes, (change) => !contactId || change.contactId === contactId);
}
