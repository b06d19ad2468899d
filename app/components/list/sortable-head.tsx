import { Link, useSearchParams } from "@remix-run/react";
import { ArrowDown, ArrowUp, ChevronsUpDown } from "lucide-react";
import type { ComponentProps } from "react";
import { TableHead } from "~/components/ui/table";
import { useSearchLink } from "~/components/use-search-link";

type Props = ComponentProps<typeof TableHead> & {
  sortBy: string;
  /** Its direction when the URL names no sort, for the column that is the list's default. */
  byDefault?: "asc" | "desc";
};

const states = {
  asc: { Icon: ArrowUp, aria: "ascending" },
  desc: { Icon: ArrowDown, aria: "descending" },
  none: { Icon: ChevronsUpDown, aria: undefined },
} as const;

export function SortableHead({ sortBy, byDefault, children, ...props }: Props) {
  const [name, direction] = (
    useSearchParams()[0].get("sort") || (byDefault ? `${sortBy},${byDefault}` : "")
  ).split(",");
  const { Icon, aria } = states[name !== sortBy ? "none" : direction === "desc" ? "desc" : "asc"];
  const sort = `${sortBy},${aria === "ascending" ? "desc" : "asc"}`;

  return (
    <TableHead aria-sort={aria} {...props}>
      <Link
        to={useSearchLink()({ sort, page: null, after: null, before: null })}
        replace
        className="inline-flex min-h-6 items-center gap-1 hover:text-foreground"
      >
        {children}
        <Icon className="size-3" />
      </Link>
    </TableHead>
  );
}
