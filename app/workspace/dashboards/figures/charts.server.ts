import type { Span } from "./period";
import type { Slice } from "./sources.server";
import type { Facet, Tally } from "./tally.server";
import type { Breakdown, Figure, Timeline } from "./views.server";

/** Each series is a tally, or a slice of one. One that the viewer may not see is null, and is left out. */
type Series = Record<string, Tally | null | [Tally | null, Slice]>;

function chartOf<Row>(rows: Row[], sliceOf: (row: Row) => Slice, series: Series) {
  const shown = Object.entries(series).flatMap(([name, each]) => {
    const [tally, slice] = Array.isArray(each) ? each : [each, {}];
    return tally ? { name, figureOf: (row: Row): Figure => tally.figure({ ...slice, ...sliceOf(row) }) } : [];
  });
  if (shown.length === 0) return null;
  return {
    series: shown.map(({ name }) => name),
    rows: rows.map((row) => ({ ...row, figures: shown.map(({ figureOf }) => figureOf(row)) })),
  };
}

export const timelineOf = (spans: Span[], series: Series): Timeline | null =>
  chartOf(spans, (span) => span, series);

export const breakdownOf = (facets: Facet[], series: Series): Breakdown | null =>
  chartOf(facets, ({ facet }) => ({ facet }), series);
