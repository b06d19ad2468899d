import { useEffect, useRef, type ReactNode } from "react";
import { cn } from "~/components/ui/cn";

export const rowElementId = (id: string): string => `row-${id}`;

interface Props {
  openedId: string | undefined;
  detail: ReactNode;
  /** The class that sets the two columns. */
  columns: string;
  /** The list, each of whose rows has its `rowElementId`. */
  children: ReactNode;
}

/** A list beside its open row, or on a phone one of the two. The reader keeps their place as rows open and close. */
export function ListAndDetail({ openedId, detail, columns, children }: Props) {
  const lastId = useRef<string>();
  useEffect(() => {
    lastId.current = openedId ?? lastId.current;
    if (!lastId.current) return;
    const row = document.getElementById(rowElementId(lastId.current));
    if (row?.offsetParent) row.scrollIntoView({ block: "nearest" });
    else if (openedId) scrollTo(0, 0);
  }, [openedId]);

  return (
    <div className={cn("grid grid-cols-1 items-start gap-4", openedId && columns)}>
      <div className={cn("grid grid-cols-1 gap-4", openedId && "max-md:hidden")}>{children}</div>
      {detail && <div className="md:sticky md:top-18">{detail}</div>}
    </div>
  );
}
