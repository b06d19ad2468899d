import type { Page } from "./page";

export const sliceSize = 200;

/**
 * One page of a list that is put in order in memory, and would be slow to draw whole. Its pages are found by number, so
 * its cursors are empty. A number past the end gives the last page.
 */
export function slicePage<Row>(rows: Row[], wanted?: number | null, size = sliceSize): Page<Row> {
  const totalPages = Math.ceil(rows.length / size);
  const number = Math.max(Math.min(wanted ?? 0, totalPages - 1), 0);
  return {
    content: rows.slice(number * size, (number + 1) * size),
    totalElements: rows.length,
    totalIsCapped: false,
    totalPages,
    number,
    size,
    next: number + 1 < totalPages ? "" : null,
    previous: number > 0 ? "" : null,
  };
}
