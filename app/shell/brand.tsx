import { Link } from "@remix-run/react";
import { useRootData } from "./root-data";

/** Customers know the firm, and its staff know the product. */
export function Brand({ name }: { name?: "productName" | "companyName" }) {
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

export function BrandLink({ to, name }: { to: string; name?: "productName" | "companyName" }) {
  return (
    <Link to={to} className="min-w-7">
      <Brand name={name} />
    </Link>
  );
}
