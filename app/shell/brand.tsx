import { Link } from "@remix-run/react";
import { isStaff } from "~/access/actor";
import { cn } from "~/components/ui/cn";
import { useRootData } from "./root-data";

interface Props {
  /** By default staff get the product's name, and anyone else the firm's. */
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
        // A logo is drawn for white paper, and is often wide.
        className={cn("h-7 w-auto max-w-28 min-w-7 rounded-sm object-contain", firm.logo && "bg-white p-0.5")}
      />
      <span data-label className="truncate">
        {firm[name ?? (actor && isStaff(actor) ? "productName" : "companyName")]}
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
