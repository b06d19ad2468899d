import { Link } from "@remix-run/react";
import type { ReactNode } from "react";

/** Tabs that are links, so that each has an address. */
export function Tabs({ label, children }: { label: string; children: ReactNode }) {
  return (
    <nav aria-label={label} className="flex flex-wrap gap-x-5 border-b">
      {children}
    </nav>
  );
}

export function Tab({ to, isCurrent, children }: { to: string; isCurrent: boolean; children: ReactNode }) {
  return (
    <Link
      to={to}
      replace
      preventScrollReset
      aria-current={isCurrent ? "page" : undefined}
      className="-mb-px flex min-h-10 items-center gap-2 border-b-2 border-transparent py-1 font-medium text-muted-foreground hover:text-foreground aria-[current]:border-primary aria-[current]:text-foreground"
    >
      {children}
    </Link>
  );
}
