import type { DocumentView } from "../views.server";

/** Splits a checklist into one for each person, keeping its order. */
export function byPerson<Item extends Pick<DocumentView, "about">>(documents: Item[]) {
  const people = new Map(documents.map(({ about }) => [about.id, about]));
  return [...people.values()].map((person) => ({
    person,
    documents: documents.filter(({ about }) => about.id === person.id),
  }));
}
