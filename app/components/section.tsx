import type { ReactNode } from "react";
import { Card, CardHeader } from "./ui/card";

interface Props {
  title: string;
  lead?: string;
  /** What stands beside the title. */
  aside?: ReactNode;
  children?: ReactNode;
}

/** One titled part of a page of forms. */
export function Section({ title, lead, aside, children }: Props) {
  return (
    <Card aria-label={title}>
      <CardHeader title={title}>{aside}</CardHeader>
      <div className="grid grid-cols-1 gap-4 p-4">
        {lead && <p className="text-sm text-muted-foreground">{lead}</p>}
        {children}
      </div>
    </Card>
  );
}
