const prefix = "draft:";

/** A browser may refuse its storage, or have it full. A form must work all the same. */
function withStorage<Result>(work: (storage: Storage) => Result): Result | null {
  try {
    return work(localStorage);
  } catch {
    return null;
  }
}

export const readDraft = (name: string): string | null =>
  withStorage((storage) => storage.getItem(prefix + name));

export const writeDraft = (name: string, text: string): void =>
  void withStorage((storage) => storage.setItem(prefix + name, text));

export const dropDraft = (name: string): void =>
  void withStorage((storage) => storage.removeItem(prefix + name));

/** Those whose names start alike, in the order of their names. */
export const listDrafts = (start: string): string[] =>
  withStorage((storage) =>
    Object.keys(storage)
      .filter((key) => key.startsWith(prefix + start))
      .sort()
      .flatMap((key) => storage.getItem(key) ?? []),
  ) ?? [];

/** For signing out: the next person on this phone must find nothing. */
export function forgetDrafts(): void {
  withStorage((storage) => {
    for (const key of Object.keys(storage)) if (key.startsWith(prefix)) storage.removeItem(key);
  });
}
