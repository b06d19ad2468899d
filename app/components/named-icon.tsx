import type { ReactNode } from "react";

/** An icon of the catalogue, such as `feather:bell`, fetched by itself. Any other name draws the fallback. */
export function NamedIcon({
  name,
  fallback = null,
  className = "size-4",
}: {
  name: string | null;
  fallback?: ReactNode;
  className?: string;
}) {
  if (!name || !/^(feather|heroicons_\w+|mat_\w+):[\w-]+$/.test(name)) return fallback;
  return (
    <svg aria-hidden className={`shrink-0 ${className}`}>
      <use href={`/ui/icons/${name}#icon`} />
    </svg>
  );
}
