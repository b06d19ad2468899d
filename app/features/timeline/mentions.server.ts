import type { Context } from "~/access/operation.server";
import { lookUps, type Mention } from "./look-ups.server";

export type Mentions = Partial<Record<string, Mention>>;

export interface WithData {
  data: Record<string, string | number>;
}

/** Looks up all that these events mention, with one query a kind, and gives back a way to ask for each one's. */
export async function lookUpMentions(context: Context, events: WithData[]) {
  const byId = new Map<unknown, Mention>();
  await Promise.all(
    Object.entries(lookUps).map(async ([key, lookUp]) => {
      const ids = events.flatMap(({ data }) => data[key]?.toString() ?? []);
      for (const mention of ids.length > 0 ? await lookUp(context, ids) : []) byId.set(mention.id, mention);
    }),
  );

  return ({ data }: WithData): Mentions =>
    Object.fromEntries(Object.entries(data).map(([key, value]) => [key.replace(/Id$/, ""), byId.get(value)]));
}
