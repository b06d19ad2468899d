import type { Country } from "../countries.server";
import { flagSize, flagsPath } from "../flags";

/** A window on the sprite. The page's policy allows no inline style, so it cannot be a background position. */
export function Flag({ country }: { country: Country | undefined }) {
  if (!country) return null;
  const offset = Number.parseInt(country.flagImagePos.split(" ")[1] ?? "");
  return (
    <svg role="img" aria-label={country.name} {...flagSize} className="shrink-0 rounded-xs">
      <image href={flagsPath} y={offset} />
    </svg>
  );
}
