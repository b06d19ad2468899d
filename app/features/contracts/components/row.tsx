import type { ReactNode } from "react";

interface Props {
  title: ReactNode;
  detail?: ReactNode;
  /** An amount, at the end of the line. */
  figure?: ReactNode;
  /** Its buttons. */
  children?: ReactNode;
}

/** One line of a card of amounts. On a phone its buttons drop below when they need the room. */
export function Row({ title, detail, figure, children }: Props) {
  return (
    <li className="relative flex flex-wrap items-center justify-end gap-x-2 gap-y-1 px-4 py-2.5">
      <div className="flex min-w-0 grow basis-56 items-baseline gap-3">
        <div className="min-w-0 grow">
          <div className="flex flex-wrap items-center gap-x-2 font-medium *:min-w-0">{title}</div>
          <div className="text-xs text-muted-foreground">{detail}</div>
        </div>
        {figure}
      </div>
      <div className="flex flex-wrap items-center justify-end gap-1 empty:hidden">{children}</div>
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
