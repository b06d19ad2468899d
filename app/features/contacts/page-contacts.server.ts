import { and, type SQL } from "drizzle-orm";
import { contacts } from "~db/schema/contacts";
import { type Context } from "~/access/operation.server";
import { checkingByRow } from "~/access/visibility.server";
import { type Paging } from "~/platform/paging/fields.server";
import { defaultSize, mapPage, selectWindow, toPage } from "~/platform/paging/paginate.server";
import { fillContacts, toSummary, type Listed } from "./listed.server";
import { selectFirstMatches } from "./search/first-matches.server";
import { isFoundBy, planSearch } from "./search/match-contacts.server";

export const sortKeys = { name: "nameKey", createdAt: "createdAt", score: "scoreKey" } as const;

export type Listing = Paging & {
  q?: string | null;
  sort: { name: keyof typeof sortKeys; descending: boolean };
};

/** A list's condition. It holds `matchFilters`, and is given no search. */
type Match<Input> = (context: Context, input: Input) => Promise<SQL | undefined>;

const isFirstByName = ({ sort, page, after, before }: Listing): boolean =>
  sort.name === "name" && !sort.descending && !(page || after || before);

/** The query for a page's ids, and the one for counting the list. */
async function planPage<Input extends Listing>(context: Context, match: Match<Input>, input: Input) {
  const { db } = context;
  const order = {
    key: contacts[sortKeys[input.sort.name]],
    id: contacts.id,
    descending: input.sort.descending,
  };
  const select = (...where: (SQL | undefined)[]) =>
    db
      .select({ id: contacts.id })
      .from(contacts)
      .where(and(...where));
  const windowOf = (where: SQL | undefined) =>
    selectWindow({ paging: input, order, select: (within) => select(where, within) });
  const matchAs = (scope: Context) => match(scope, { ...input, q: null });

  if (!input.q) {
    const joined = input.uncounted ? undefined : await matchAs(context);
    return {
      ids: windowOf(await matchAs(checkingByRow(context))),
      keepsPlan: true,
      counted: () => select(joined),
    };
  }

  const [search, where] = [
    await planSearch(context, input.q, { isInNameOrder: isFirstByName(input) }),
    await matchAs(context),
  ];
  const firstMatches = { limit: (size: number) => selectFirstMatches(db, search, where, size) };
  const counted = () => firstMatches;
  return isFirstByName(input)
    ? { ids: firstMatches.limit((input.size ?? defaultSize) + 1), keepsPlan: true, counted }
    : { ids: windowOf(and(where, isFoundBy(search, contacts.id))), keepsPlan: false, counted };
}

/** A page of any list of contacts. `describe` adds the list's own columns. */
export async function pageContacts<Input extends Listing, Columns extends object>(
  context: Context,
  match: Match<Input>,
  input: Input,
  describe: (contact: Listed) => Columns,
) {
  const { ids, keepsPlan, counted } = await planPage(context, match, input);
  const page = await toPage(context.db, await fillContacts(context.db, ids, { keepsPlan }), {
    paging: input,
    placeOf: (contact) => [contact[sortKeys[input.sort.name]], contact.id],
    counted,
    // Each cap would be a plan of its own.
    keepsPlan: keepsPlan && !input.countUpTo,
  });
  return mapPage(page, (contact) => Object.assign(toSummary(contact), describe(contact)));
}
