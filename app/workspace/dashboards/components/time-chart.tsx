/** Across, everything is placed in percent, so the chart fills any width with no script and its text keeps its size. */
import { Link } from "@remix-run/react";
import { scaleBand, scaleLinear } from "d3-scale";
import { line } from "d3-shape";
import { useTranslation } from "react-i18next";
import { formatDay } from "~/platform/days";
import type { Span } from "../figures/period";
import type { Timeline } from "../figures/views.server";
import { FigureLink } from "./figure";
import { Nothing } from "./panel";
import { SeriesName, toneOf } from "./series";
import { useListLink } from "./use-list-link";
import { useWords } from "./use-words";

const height = 200;
const percent = (value: number): string => `${value.toFixed(2)}%`;

/** A narrow chart names only some of its points, counting back from the newest. */
function crowdedClass(count: number, place: number): string | undefined {
  const back = count - 1 - place;
  if (count > 8) return back % 3 > 0 ? "@max-xl:hidden" : undefined;
  return count > 4 && back % 2 > 0 ? "@max-md:hidden" : undefined;
}

interface Props {
  timeline: Timeline;
  /** What its table is called. */
  label: string;
  empty: string;
  /** `levels` are lines that need not start from zero. */
  shape?: "columns" | "lines" | "levels";
  isByMonth?: boolean;
}

export function TimeChart({ timeline, label, empty, shape = "columns", isByMonth }: Props) {
  const words = useWords();
  const toList = useListLink();
  const { series, rows } = timeline;
  const figures = rows.flatMap((row) => row.figures).filter((figure) => figure !== null);
  const values = figures.map(({ value }) => Number(value));
  if (values.every((value) => value === 0)) return <Nothing>{empty}</Nothing>;

  const reach = shape === "levels" ? values.flatMap((value) => [value * 0.99, value * 1.01]) : [0, ...values];
  const y = scaleLinear([Math.min(...reach), Math.max(...reach)], [height - 24, 8]).nice(4);
  const x = scaleBand(
    rows.map(({ from }) => from),
    [0, 100],
  ).padding(0.25);
  const ticks = y.ticks(4).filter((tick) => figures[0]?.currency ?? Number.isInteger(tick));
  const middleOf = ({ from }: Span): number => (x(from) ?? 0) + x.bandwidth() / 2;
  const nameOf = (span: Span): string => (isByMonth ? words.month(span.from) : words.span(span));
  const columnWidth = x.bandwidth() / series.length;

  const pathOf = (index: number): string | undefined =>
    line<Timeline["rows"][number]>(middleOf, (row) => y(Number(row.figures[index]?.value)))(
      rows.filter((row) => row.figures[index]),
    ) ?? undefined;

  return (
    <>
      <ul className="flex flex-wrap gap-x-4 px-4 pt-3 text-xs text-muted-foreground">
        {series.map((name, index) => (
          <li key={name}>
            <SeriesName series={series} index={index} />
          </li>
        ))}
      </ul>
      {/* The marks are links for a pointer. A keyboard and a screen reader get the same ones in the table. */}
      <div className="mt-auto pt-2 pr-4 pb-2 pl-16">
        <svg
          aria-hidden
          width="100%"
          height={height}
          className="overflow-visible fill-muted-foreground text-[0.6875rem]"
        >
          {ticks.map((tick) => (
            <g key={tick} transform={`translate(0 ${y(tick).toFixed(1)})`}>
              <line x2="100%" className="stroke-border" />
              <text x={-8} dy="0.32em" textAnchor="end" suppressHydrationWarning>
                {words.short(tick)}
              </text>
            </g>
          ))}
          {rows.map((row, place) => (
            <text
              key={row.from}
              x={percent(middleOf(row))}
              y={height - 6}
              textAnchor="middle"
              className={crowdedClass(rows.length, place)}
              suppressHydrationWarning
            >
              {isByMonth ? words.shortMonth(row.from) : formatDay(row.until).slice(0, 5)}
            </text>
          ))}
          {series.map((name, index) => (
            <g key={name} className={`fill-current ${toneOf(series, index)}`}>
              {shape !== "columns" && (
                <svg viewBox={`0 0 100 ${height}`} preserveAspectRatio="none" className="pointer-events-none">
                  <path
                    d={pathOf(index)}
                    vectorEffect="non-scaling-stroke"
                    className="fill-none stroke-current stroke-2"
                  />
                </svg>
              )}
              {rows.map((row) => {
                const figure = row.figures[index];
                if (!figure) return null;
                const top = y(Number(figure.value));
                return (
                  <Link key={row.from} to={toList(figure.link)} tabIndex={-1} className="hover:opacity-70">
                    <title>{`${nameOf(row)} · ${words.series(name)}: ${words.figure(figure)}`}</title>
                    {shape === "columns" ? (
                      <rect
                        x={percent((x(row.from) ?? 0) + index * columnWidth)}
                        width={percent(columnWidth * 0.88)}
                        y={Math.min(top, y(0))}
                        height={Math.abs(y(0) - top)}
                        rx={2}
                      />
                    ) : (
                      <circle
                        cx={percent(middleOf(row))}
                        cy={top}
                        r={3.5}
                        stroke="transparent"
                        strokeWidth={16}
                      />
                    )}
                  </Link>
                );
              })}
            </g>
          ))}
        </svg>
      </div>
      <AsTable timeline={timeline} label={label} nameOf={nameOf} />
    </>
  );
}

function AsTable({
  timeline,
  label,
  nameOf,
}: Pick<Props, "timeline" | "label"> & { nameOf: (span: Span) => string }) {
  const { t } = useTranslation("dashboards");
  const words = useWords();
  return (
    <details className="border-t">
      <summary className="px-4 py-2.5 text-xs text-muted-foreground hover:text-foreground">
        {t("asTable")}
      </summary>
      <div className="overflow-x-auto px-4 pb-2">
        <table aria-label={label} className="w-full text-right @max-md:text-xs">
          <thead className="text-xs text-muted-foreground">
            <tr>
              <th scope="col" className="text-left font-medium">
                {t("period")}
              </th>
              {timeline.series.map((name) => (
                <th key={name} scope="col" className="pl-3 font-medium">
                  {words.series(name)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {timeline.rows.map((row) => (
              <tr key={row.from} className="border-t">
                <th scope="row" className="py-1.5 text-left font-normal tabular-nums">
                  {nameOf(row)}
                </th>
                {row.figures.map((figure, index) => (
                  <td key={index} className="pl-3">
                    <FigureLink figure={figure} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </details>
  );
}
