import { useWords } from "./use-words";

const tones: Record<string, string> = {
  closed: "text-success",
  late: "text-destructive",
  overdue: "text-destructive",
  spent: "text-away",
};

/** A class that sets `currentColor`. */
export const toneOf = (series: string[], index: number): string =>
  tones[series[index] ?? ""] ?? (index === 0 ? "text-primary" : "text-input");

export function SeriesName({ series, index }: { series: string[]; index: number }) {
  return (
    <span className="inline-flex items-center gap-1.5">
      <span className={`size-2 shrink-0 rounded-xs bg-current ${toneOf(series, index)}`} />
      {useWords().series(series[index] ?? "")}
    </span>
  );
}
