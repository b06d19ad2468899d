import { Link } from "@remix-run/react";
import { ChevronLeft } from "lucide-react";
import type { ReactNode } from "react";

interface Props {
  title: string;
  /** What stands under the title. */
  lead?: ReactNode;
  back?: { to: string; label: string };
  picture?: ReactNode;
  /** The page's main actions. */
  children?: ReactNode;
}

export function PageHeader({ title, lead, back, picture, children }: Props) {
  return (
    <div className="grid grid-cols-1 gap-2">
      {back && (
        <Link
          to={back.to}
          className="-ml-1 flex min-h-6 w-fit max-w-full items-center gap-0.5 text-muted-foreground hover:text-foreground"
        >
          <ChevronLeft />
          <span className="truncate">{back.label}</span>
        </Link>
      )}
      <div className="flex min-h-9 flex-wrap items-center justify-between gap-x-4 gap-y-3">
        <div className="flex min-w-0 items-center gap-3">
          {picture}
          <div className="grid min-w-0 grid-cols-1 gap-1">
            <h1 className="text-xl font-semibold tracking-tight">{title}</h1>
            {lead && (
              <div className="flex flex-wrap items-center gap-x-2 gap-y-1 wrap-anywhere text-muted-foreground">
                {lead}
              </div>
            )}
          </div>
        </div>
        {children && (
          <div className="flex flex-wrap items-center gap-2 max-sm:[&>:is(a,button):not([aria-label])]:grow">
            {children}
          </div>
        )}
      </div>
    </div>
  );
}
