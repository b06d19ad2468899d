/** In the order in which they are shown. */
export const searchGroups = ["contacts", "proceedings", "pages", "tasks"] as const;
export type SearchGroup = (typeof searchGroups)[number];

export interface Hit {
  id: string;
  name: string;
  /** What tells it from another of the same name. */
  detail: string | null;
  avatar: string | null;
  link: string;
}

export type SearchResults = Record<SearchGroup, Hit[]>;

export const groupsWithHits = (results: SearchResults): SearchGroup[] =>
  searchGroups.filter((group) => results[group].length > 0);
