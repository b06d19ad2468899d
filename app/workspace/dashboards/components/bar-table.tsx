import { scaleLinear } from "d3-scale";
import { cn } from "~/components/ui/cn";
import type { Breakdown } from "../figures/views.server";
import { FigureLink } from "./figure";
import { Nothing } from "./panel";
import { SeriesName, toneOf } from "./series";
import { useWords } from "./use-words";

/** Lays its parts end to end. A track shows how far `whole` would reach. */
export function Bar({ parts, whole }: { parts: { value: number; tone: string }[]; whole: number }) {
  const x = scaleLinear([0, whole || 1], [0, 100]).clamp(true);
  const before = (index: number): number =>
    parts.slice(0, index).reduce((total, { value }) => total + value, 0);
  return (
    <svg aria-hidden width="100%" height={6} className="mt-1 rounded-full bg-muted">
      {parts.map(({ value, tone }, index) => (
        <rect
          key={index}
          x={`${x(before(index))}%`}
          width={`${x(value)}%`}
          height={6}
          className={`fill-current ${tone}`}
        />
      ))}
    </svg>
  );
}

interface Props {
  breakdown: Breakdown;
  /** Heads the column of names. */
  label: string;
  empty: string;
  /** How many of the series add up to the bar. */
  stacked?: number;
}

/** A bar chart that is its own table. */
export function BarTable({ breakdown: { series, rows }, label, empty, stacked = 1 }: Props) {
  const words = useWords();
  const partsOf = ({ figures }: Breakdown["rows"][number]) =>
    figures
      .slice(0, stacked)
      .map((figure, index) => ({ value: Number(figure?.value), tone: toneOf(series, index) }));
  const whole = Math.max(...rows.map((row) => partsOf(row).reduce((total, { value }) => total + value, 0)));
  if (rows.length === 0 || (whole === 0 && !rows.some(({ name }) => name))) return <Nothing>{empty}</Nothing>;

  return (
    <div className="px-4 py-3">
      <table className="w-full text-right">
        <thead className="text-xs text-muted-foreground">
          <tr>
            <th scope="col" className="w-full text-left font-medium">
              {label}
            </th>
            {series.map((name, index) => (
              <th key={name} scope="col" className="pl-3 font-medium whitespace-nowrap">
                {stacked > 1 && index < stacked ? (
                  <SeriesName series={series} index={index} />
                ) : (
                  words.series(name)
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.facet}>
              <th scope="row" className="py-1.5 text-left font-normal wrap-anywhere">
                {words.facet(row)}
                <Bar parts={partsOf(row)} whole={whole} />
              </th>
              {row.figures.map((figure, index) => (
                <td key={index} className="pl-3 font-medium">
                  <FigureLink
                    figure={figure}
                    className={cn(index >= stacked && Number(figure?.value) > 0 && toneOf(series, index))}
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
