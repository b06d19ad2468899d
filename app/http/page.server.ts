import { json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { can, type Need } from "~/access/actor";
import { asUnchecked, type Unchecked, type Visit } from "~/access/operation.server";
import { getLogPosition } from "~/platform/live/publish.server";
import { Refusal } from "~/platform/refusal";
import { followAlias } from "./aliases.server";
import { enterArea, type Area } from "./areas.server";
import { queriesHeader } from "./named-queries";
import { refusalResponse } from "./refusals.server";
import { readQuery } from "./request-input.server";
import { openVisit } from "./visit.server";

type Query<Result = unknown> = (visit: Visit, input: Unchecked) => Promise<Result>;

type PageData<Queries extends Record<string, Query>> = {
  [Name in keyof Queries]: Awaited<ReturnType<Queries[Name]>>;
} & { livePosition: number };

/**
 * A route's loader. Each query gets the URL's parameters, and the page gets each result under its name. An open page
 * may ask again for only some of them, which is safe because each authorizes itself.
 */
export function loadPage<Queries extends Record<string, Query>>(area: Area, queries: Queries) {
  return async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<PageData<Queries>>> {
    const visit = await openVisit(args, "page");
    try {
      enterArea(visit, area, args.request);
      const input = asUnchecked({ ...readQuery(args.request), ...args.params });
      // Read first, so that no live event can fall between the data and the page's subscriptions.
      const livePosition = visit.actor ? await getLogPosition(visit.db) : 0;
      const named = args.request.headers.get(queriesHeader)?.split(",");
      const wanted = Object.entries(queries).filter(([name]) => !named || named.includes(name));
      const results = await Promise.all(
        wanted.map(async ([name, query]) => [name, await query(visit, input)] as const),
      );
      const data = { ...Object.fromEntries(results), livePosition } as PageData<Queries>;
      return json(data, { headers: { "Cache-Control": "no-store" } });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const moved = error.status === 404 && (await followAlias(visit, args.request));
      throw moved || refusalResponse(error, visit.language);
    }
  };
}

/** For a part of a page that not everyone gets: null, where the query itself would refuse. */
export function ifAllowed<Result>(query: Query<Result> & { needs: Need | "anyone" }): Query<Result | null> {
  return async (visit, input) => {
    const isAllowed = query.needs === "anyone" || (visit.actor && can(visit.actor, query.needs));
    return isAllowed ? query(visit, input) : null;
  };
}

/** For what only one dialog or tab shows: null unless the URL names it, with or without an id after a dot. */
export function whenShown<Result>(
  parameter: "dialog" | "tab",
  name: string,
  query: Query<Result>,
): Query<Result | null> {
  return async (visit, input) => {
    const shown = input[parameter];
    return typeof shown === "string" && shown.split(".")[0] === name ? query(visit, input) : null;
  };
}

/** For a page's first tab, which also stands in for any that the page does not have. */
export function unlessTabIn<Result>(others: string[], query: Query<Result>): Query<Result | null> {
  return async (visit, input) => (others.some((tab) => tab === input.tab) ? null : query(visit, input));
}
