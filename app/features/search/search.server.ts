import { z } from "zod";
import { can, type Need } from "~/access/actor";
import { defineOperation, type Context } from "~/access/operation.server";
import { anyText, optional, wholeNumber } from "~/platform/input/fields.server";
import { searchGroups, type Hit, type SearchGroup, type SearchResults } from "./results";

export interface SearchSource {
  needs: Need;
  find: (context: Context, query: string, size: number) => Promise<Hit[]>;
}

/** Asks every source at once. A group that has no source, or whose authority the actor lacks, is empty. */
export const defineSearch = (sources: Partial<Record<SearchGroup, SearchSource>>) =>
  defineOperation({
    needs: "signed-in",
    input: z.object({
      query: optional(anyText(200)),
      size: optional(wholeNumber(1, 50)).describe("The most results of each group. By default, 5"),
    }),

    async run(context, { query, size }) {
      async function findIn(group: SearchGroup): Promise<[SearchGroup, Hit[]]> {
        const source = sources[group];
        const isAsked = query && source && can(context.actor, source.needs);
        return [group, isAsked ? await source.find(context, query, size ?? 5) : []];
      }
      return Object.fromEntries(await Promise.all(searchGroups.map(findIn))) as SearchResults;
    },
  });
