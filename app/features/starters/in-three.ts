import type { Translations } from "~db/columns";

/** A ready-made text is Spanish, English and French, with bars between. */
export function inThree(texts: string): Translations {
  const [es, en, fr] = texts.split(" | ");
  return { es, en, fr };
}
