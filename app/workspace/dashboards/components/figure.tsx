import { Link } from "@remix-run/react";
import type { ReactNode } from "react";
import { cn } from "~/components/ui/cn";
import type { Figure } from "../figures/views.server";
import { useListLink } from "./use-list-link";
import { useWords } from "./use-words";

export function FigureLink({ figure, className }: { figure: Figure | null | undefined; className?: string }) {
  const words = useWords();
  const toList = useListLink();
  if (!figure) return <span className="text-muted-foreground">–</span>;
  return (
    <Link
      to={toList(figure.link)}
      className={cn(
        "inline-block min-h-6 min-w-6 leading-6 whitespace-nowrap tabular-nums underline-offset-2 hover:text-primary hover:underline",
        className,
      )}
    >
      {words.figure(figure)}
    </Link>
  );
}

/** Amounts need the whole width of a phone. */
export function Tiles({ isWide, children }: { isWide?: boolean; children: ReactNode }) {
  const columns = isWide ? "grid-cols-1 sm:grid-cols-2" : "grid-cols-2";
  return (
    <div
      className={cn("grid gap-3 empty:hidden lg:auto-cols-fr lg:grid-flow-col lg:grid-cols-none", columns)}
    >
      {children}
    </div>
  );
}

/** Thousands of millions of pesos would not fit a tile in its large type. */
const longestLarge = 15;

interface TileProps {
  label: string;
  figure: Figure | null | undefined;
  note?: string;
  isBadNews?: boolean;
}

/** Nothing, for a figure that the viewer may not see. */
export function Tile({ label, figure, note, isBadNews }: TileProps) {
  const words = useWords();
  const toList = useListLink();
  if (!figure) return null;
  const worded = words.figure(figure);
  return (
    <Link
      to={toList(figure.link)}
      className="grid min-w-0 content-start gap-0.5 rounded-xl border bg-card px-4 py-3 hover:border-primary"
    >
      <span className="text-muted-foreground">{label}</span>
      <span
        className={cn(
          "font-semibold tracking-tight tabular-nums",
          worded.length > longestLarge ? "text-xl leading-8" : "text-2xl",
          isBadNews && Number(figure.value) > 0 && "text-destructive",
        )}
      >
        {worded}
      </span>
      {note && <span className="text-xs text-muted-foreground">{note}</span>}
    </Link>
  );
}
