import type { ComponentPropsWithoutRef, ReactNode } from "react";
import { cn } from "./cn";

export function Card({ className, ...props }: ComponentPropsWithoutRef<"section">) {
  return <section className={cn("min-w-0 rounded-xl border bg-card", className)} {...props} />;
}

/** A card's title, with its actions beside it. */
export function CardHeader({ title, children }: { title: ReactNode; children?: ReactNode }) {
  return (
    <div className="flex min-h-12 items-center justify-between gap-2 border-b py-1.5 pr-2 pl-4 *:not-first:shrink-0">
      <h2 className="flex min-w-0 items-center gap-2 font-semibold wrap-anywhere">{title}</h2>
      {children}
    </div>
  );
}
