/**
 * Who gets through to every page, form and call. A new one fails the access test until it has a row in `rows`.
 * In a row, `:name` stands for one of the world's ids, and `:file` for a PDF. A file of rows that needs more
 * of a world exports `prepare(world)`, which answers further ids.
 */
const files = Object.values(import.meta.glob("./rows/*.ts", { eager: true }));

const gather = (kind) => Object.assign({}, ...files.map((file) => file[kind]));

export const pages = gather("pages");
export const forms = gather("forms");
export const calls = gather("calls");
export const preparations = files.flatMap(({ prepare }) => prepare ?? []);
