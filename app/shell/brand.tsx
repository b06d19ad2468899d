import { Link } from "@remix-run/react";
import { cn } from "~/components/ui/cn";
import { useRootData } from "./root-data";

interface Props {
  /** By default a customer gets the firm's name, and anyone else the product's. */
  name?: "companyName";
}

export function Brand({ name }: Props) {
  const { firm, actor } = useRootData();
  return (
    <span className="flex min-w-0 items-center gap-2.5 text-base font-semibold tracking-tight">
      <img
        src={firm.logo ?? "/favicon.svg"}
        alt=""
        width={28}
        height={28}
        className="size-7 max-w-none shrink-0 rounded-sm object-contain"
      />
      <span data-label className="truncate">
        {firm[name ?? (actor?.kind === "portal" ? "companyName" : "productName")]}
      </span>
    </span>
  );
}

export function BrandLink({ to, name, className }: Props & { to: string; className?: string }) {
  return (
    <Link to={to} className={cn("min-w-7", className)}>
      <Brand name={name} />
    </Link>
  );
}
