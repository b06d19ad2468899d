import type { ReactNode } from "react";
import { Card, CardHeader } from "~/components/ui/card";
import { cn } from "~/components/ui/cn";

export function Panels({ children }: { children: ReactNode }) {
  return <div className="grid grid-flow-dense grid-cols-1 gap-4 lg:grid-cols-2">{children}</div>;
}

interface Props {
  title: string;
  /** What is counted, in a line. */
  lead?: string;
  aside?: ReactNode;
  isWide?: boolean;
  children: ReactNode;
}

export function Panel({ title, lead, aside, isWide, children }: Props) {
  return (
    <Card aria-label={title} className={cn("@container flex flex-col", isWide && "lg:col-span-2")}>
      <CardHeader title={<span className="min-w-0">{title}</span>}>{aside}</CardHeader>
      {lead && <p className="px-4 pt-3 text-xs text-muted-foreground">{lead}</p>}
      {children}
    </Card>
  );
}

/** Stands where a chart has nothing to draw, and says what would fill it. */
export function Nothing({ children }: { children: string }) {
  return <p className="m-auto max-w-sm px-4 py-10 text-center text-muted-foreground">{children}</p>;
}
