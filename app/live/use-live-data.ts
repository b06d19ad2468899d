import { useLoaderData, useMatches } from "@remix-run/react";
import { useState } from "react";
import { fetchQueries } from "~/http/named-queries";
import {
  listStale,
  noteChange,
  noteRead,
  startFrom,
  type Loaded,
  type Patch,
  type QueryName,
} from "./freshness";
import { usePacedLoad, useRefresh } from "./use-paced";

export interface LiveData<Data extends Loaded> {
  data: Data;
  /** A query's result changed at a position of the event log. Unless it can be patched, it is read again. */
  change<Name extends QueryName<Data>>(name: Name, position: number, patch?: Patch<Data[Name]>): void;
}

type DataOf<Loader> = ReturnType<typeof useLoaderData<Loader>> & Loaded;

/**
 * In place of `useLoaderData`, for a route that follows live events. It asks again for only the queries that have
 * changed, in one request. `skipsNull` is for a page on which null always means a tab that is not shown.
 */
export function useLiveData<Loader>({ skipsNull = false } = {}): LiveData<DataOf<Loader>> {
  const loaded = useLoaderData<Loader>() as DataOf<Loader>;
  const routeId = useMatches().find(({ data }) => data === loaded)?.id ?? "";
  const refresh = useRefresh();
  const [held, setState] = useState(() => startFrom(loaded));
  const state = held.loaded === loaded ? held : startFrom(loaded, held);
  if (state !== held) setState(state);

  const stale = listStale(state).filter((name) => !skipsNull || state.data[name] !== null);
  usePacedLoad(stale.length > 0, async () => {
    const results = await fetchQueries<DataOf<Loader>>(routeId, stale);
    // The router knows where a redirect leads, and how to show a refusal.
    if (!results) refresh();
    setState((current) => noteRead(current, state, stale, results ?? {}));
  });

  return {
    data: state.data,
    change: (name, position, patch) => setState((current) => noteChange(current, name, position, patch)),
  };
}
