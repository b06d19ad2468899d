import { layouts } from "~db/vocabulary";

/** The empty layout has no menu, so a firm that started in it could not find its way back. */
export const defaultLayouts = layouts.filter((layout) => layout !== "empty");
