import type { ComponentPropsWithoutRef, ReactNode } from "react";
import { cn } from "./cn";

/** Narrow screens drop columns instead of scrolling sideways, so each cell can say from where it shows. */
const shownFrom = { sm: "hidden sm:table-cell", md: "hidden md:table-cell", lg: "hidden lg:table-cell" };

/** A phone has no room for the padding of both cells between two columns, but a tick box needs it. */
const padding = "px-4 max-sm:[:not(.hidden,:has(input))~&]:pl-0";

type Narrowable = { from?: keyof typeof shownFrom };

export function Table({ head, children }: { head: ReactNode; children: ReactNode }) {
  return (
    <table className="w-full table-fixed text-left">
      <thead className="border-b text-xs text-muted-foreground">
        <tr>{head}</tr>
      </thead>
      <tbody className="divide-y">{children}</tbody>
    </table>
  );
}

/** One with an `id` can be linked to, and stands out while it has the focus. */
export function TableRow({ id, children }: { id?: string; children: ReactNode }) {
  return (
    <tr
      id={id}
      tabIndex={id ? -1 : undefined}
      className="relative -outline-offset-2 hover:bg-muted/50 focus:bg-primary-soft"
    >
      {children}
    </tr>
  );
}

export function TableHead({ from, className, ...props }: ComponentPropsWithoutRef<"th"> & Narrowable) {
  return (
    <th
      scope="col"
      className={cn("h-10 font-medium", padding, from && shownFrom[from], className)}
      {...props}
    />
  );
}

export function TableCell({ from, className, ...props }: ComponentPropsWithoutRef<"td"> & Narrowable) {
  return <td className={cn("py-2", padding, from && shownFrom[from], className)} {...props} />;
}
