import { v7 as newId } from "uuid";

interface Tickable {
  id: string;
  completed: boolean;
}

/** A checklist from the lines of a form. A line that was there before keeps its id and its tick. */
export function retypeChecklist<Key extends string>(
  before: (Tickable & Record<Key, string>)[],
  lines: string[],
  key: Key,
) {
  const unused = [...before];
  return lines.map((line) => {
    const place = unused.findIndex((item) => item[key] === line);
    const [kept] = place < 0 ? [] : unused.splice(place, 1);
    return kept ?? { id: newId(), completed: false, ...({ [key]: line } as Record<Key, string>) };
  });
}

/** A program may leave ids out, or repeat one. */
export function withOwnIds<Item extends { id?: string | null }>(items: Item[]): (Item & { id: string })[] {
  return items.map((item, place) => ({
    ...item,
    id: item.id && items.findIndex(({ id }) => id === item.id) === place ? item.id : newId(),
  }));
}

export const tick = <Item extends Tickable>(items: Item[], itemId: string, completed: boolean): Item[] =>
  items.map((item) => (item.id === itemId ? { ...item, completed } : item));
