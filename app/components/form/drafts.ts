export const draftPrefix = "draft:";

/** For signing out: the next person on this phone must find nothing. */
export function forgetDrafts(): void {
  for (const key of Object.keys(localStorage)) if (key.startsWith(draftPrefix)) localStorage.removeItem(key);
}
