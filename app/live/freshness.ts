/**
 * Which of a page's queries are out of date, told by positions in the event log. A query is stale when it changed
 * after it was read, so the order in which events, answers and navigations arrive does not matter.
 */
export interface Loaded {
  livePosition: number;
}

export type QueryName<Data> = Exclude<keyof Data, "livePosition"> & string;

type Positions<Data> = Partial<Record<QueryName<Data>, number>>;

/** A query's result with an event applied, or null when the event's body does not say enough. */
export type Patch<Result> = (result: Result) => Result | null;

interface Freshness<Data extends Loaded> {
  /** What the route's loader last gave. */
  loaded: Data;
  /** The same, with what has been patched or read again since. */
  data: Data;
  changedAt: Positions<Data>;
  readAt: Positions<Data>;
}

/** Changes are remembered across loads, since a load that was already under way may have missed one. */
export function startFrom<Data extends Loaded>(loaded: Data, earlier?: Freshness<Data>): Freshness<Data> {
  return { loaded, data: loaded, changedAt: earlier?.changedAt ?? {}, readAt: {} };
}

function holds<Data extends Loaded>(state: Freshness<Data>, name: QueryName<Data>, position = 0): boolean {
  return position <= Math.max(state.loaded.livePosition, state.readAt[name] ?? 0);
}

export function listStale<Data extends Loaded>(state: Freshness<Data>): QueryName<Data>[] {
  const names = Object.keys(state.changedAt) as QueryName<Data>[];
  return names.filter((name) => !holds(state, name, state.changedAt[name]));
}

export function noteChange<Data extends Loaded, Name extends QueryName<Data>>(
  state: Freshness<Data>,
  name: Name,
  position: number,
  patch?: Patch<Data[Name]>,
): Freshness<Data> {
  if (holds(state, name, position)) return state;
  const lastChange = state.changedAt[name] ?? 0;
  const changed = { ...state, changedAt: { ...state.changedAt, [name]: Math.max(lastChange, position) } };
  // Patching a stale result would pass it off as fresh.
  const patched = holds(state, name, lastChange) ? patch?.(state.data[name]) : null;
  if (!patched) return changed;
  return {
    ...changed,
    data: { ...state.data, [name]: patched },
    readAt: { ...state.readAt, [name]: position },
  };
}

/** Takes the results of the queries that were requested in the state `asked`. */
export function noteRead<Data extends Loaded>(
  state: Freshness<Data>,
  asked: Freshness<Data>,
  names: QueryName<Data>[],
  results: Partial<Data>,
): Freshness<Data> {
  // The loader has run since, and perhaps for another address.
  if (state.loaded !== asked.loaded) return state;
  const positions = Object.fromEntries(names.map((name) => [name, asked.changedAt[name]]));
  return { ...state, data: { ...state.data, ...results }, readAt: { ...state.readAt, ...positions } };
}
