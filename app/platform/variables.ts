/** A variable in a text, such as `{{firstName}}`. */
export const variablePattern = /\{\{\s*([^{}]*?)\s*\}\}/g;

export const variablesIn = (text: string): string[] =>
  [...text.matchAll(variablePattern)].map(([, name = ""]) => name);

/** In one pass, so that a value cannot be taken for another variable. */
export const fillText = (text: string, valueOf: (name: string) => string): string =>
  text.replace(variablePattern, (_whole, name: string) => valueOf(name));
