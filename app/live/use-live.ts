import { useLoaderData } from "@remix-run/react";
import { useEffect, useRef } from "react";
import {
  destinations,
  type Bodies,
  type Destination,
  type FileChange,
  type Topic,
} from "~/platform/live/topics";
import type { Loaded, QueryName } from "./freshness";
import type { LiveData } from "./use-live-data";
import { useRefresh } from "./use-paced";

/** Hears a topic from the position at which this route's data was read, so that nothing falls in between. */
export function useLive<Name extends Topic>(
  destination: Destination<Name>,
  onMessage: (body: Bodies[Name], position: number) => void,
): void {
  const { livePosition } = useLoaderData<Loaded>();
  const refresh = useRefresh();
  const latest = useRef({ livePosition, onMessage });
  useEffect(() => void (latest.current = { livePosition, onMessage }));

  useEffect(() => {
    const listener = {
      destination,
      position: latest.current.livePosition,
      onMessage: (body: unknown, position: number) =>
        latest.current.onMessage(body as Bodies[Name], position),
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

/** For some of a page's queries, something about each. */
export type ByQuery<Data, Value> = Partial<Record<QueryName<Data>, Value>>;

/** Reads a query again when a message concerns it. */
export function useLiveQueries<Data extends Loaded, Name extends Topic>(
  page: LiveData<Data>,
  destination: Destination<Name>,
  concerns: (body: Bodies[Name]) => NoInfer<ByQuery<Data, boolean>>,
): void {
  useLive(destination, (body, position) => {
    for (const [name, isConcerned] of Object.entries(concerns(body)))
      if (isConcerned) page.change(name as QueryName<Data>, position);
  });
}

/** Of queries that each list what they show, those that show this. */
export function thoseShowing<Data, Thing>(shows: ByQuery<Data, readonly Thing[]>, thing: Thing | undefined) {
  const entries = Object.entries(shows) as [string, readonly (Thing | undefined)[]][];
  const concerned = entries.map(([name, things]) => [name, things.includes(thing)]);
  return Object.fromEntries(concerned) as ByQuery<Data, boolean>;
}

export const everyPart = ["documents", "proceedings", "tasks", "meetings", "contracts"] as const;

/** Follows the file of one contact, or of everyone the user sees. Each query lists the parts that it shows. */
export function useLiveFiles<Data extends Loaded>(
  page: LiveData<Data>,
  shows: NoInfer<ByQuery<Data, readonly FileChange["part"][]>>,
  contactId?: string,
): void {
  useLiveQueries(page, destinations.changes, (change) =>
    !contactId || change.contactId === contactId ? thoseShowing(shows, change.part) : {},
  );
}
