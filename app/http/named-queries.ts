/** Names the only queries that `loadPage` should run, with commas between them. */
export const queriesHeader = "Tramite-Queries";

/** Runs some of a route's queries for the address in view. Null when the answer is a redirect or a refusal. */
export async function fetchQueries<Data>(routeId: string, names: string[]): Promise<Partial<Data> | null> {
  const url = new URL(location.href);
  url.searchParams.set("_data", routeId);
  try {
    const response = await fetch(url.href, { headers: { [queriesHeader]: names.join() } });
    return response.status === 200 ? ((await response.json()) as Partial<Data>) : null;
  } catch {
    return null;
  }
}
