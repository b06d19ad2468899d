import type { ReactNode } from "react";

interface Props {
  title: ReactNode;
  detail?: ReactNode;
  /** An amount, at the end of the line. */
  figure?: ReactNode;
  /** Its buttons. */
  children?: ReactNode;
}

/** One entry of a card of amounts. Its buttons stand under its amount, so that amounts line up. */
export function Row({ title, detail, figure, children }: Props) {
  return (
    <li className="relative px-4 py-2.5">
      <div className="flex items-baseline gap-3">
        <div className="flex min-w-0 grow flex-wrap items-center gap-x-2 font-medium *:min-w-0">{title}</div>
        {figure}
      </div>
      <div className="flex flex-wrap items-center justify-end gap-x-1">
        <div className="min-w-0 grow basis-40 py-0.5 text-xs text-muted-foreground empty:py-0">{detail}</div>
        <div className="flex flex-wrap items-center justify-end gap-1 empty:hidden">{children}</div>
      </div>
    </li>
  );
}

export function Sums({ children }: { children: ReactNode }) {
  return (
    <dl className="grid grid-cols-1 gap-1 border-t px-4 py-3 *:last:text-base *:last:font-semibold">
      {children}
    </dl>
  );
}

export function Sum({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className="flex justify-between gap-3">
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}
