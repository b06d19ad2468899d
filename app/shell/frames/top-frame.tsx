import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { cn } from "~/components/ui/cn";
import { tones, type TopPreset } from "../appearance/presets";
import { BrandLink } from "../brand";
import { NavigationDrawer } from "../navigation/drawer";
import { NavigationStrip } from "../navigation/strip";
import { useCan } from "../root-data";
import { Tools } from "../top-bar/tools";

const widths = {
  full: "[--bar-width:none]",
  wide: "[--bar-width:84rem] [--page-width:84rem]",
  narrow: "[--bar-width:84rem] [--page-width:72rem]",
  boxed:
    "mx-auto w-full max-w-7xl overflow-clip xl:my-6 xl:rounded-2xl xl:border xl:shadow-xl xl:[--frame-extra:3rem]",
};

const bar = "mx-auto flex max-w-(--bar-width) items-center px-1 md:px-6";
const entry =
  "flex h-9 items-center gap-2 px-2 text-sm whitespace-nowrap lg:px-3 max-lg:[&>svg:first-child]:hidden";

export function TopFrame({ preset, children }: { preset: TopPreset; children: ReactNode }) {
  const { t } = useTranslation();
  const isStaff = useCan()("staff");
  const { tone, menuRow, width, hasQuickChat } = preset;

  return (
    <div className={cn("flex grow flex-col", widths[width], menuRow && "md:[--frame-extra:3rem]")}>
      <header className={cn("sticky top-0 z-20 border-b", tones[tone])}>
        <div className={cn(bar, "min-h-13.75 md:gap-3 lg:gap-6")}>
          <NavigationDrawer tone={tone} />
          {/* On a phone the staff's tools leave room for the logo alone. */}
          <BrandLink to="/" className={cn(isStaff && "max-sm:**:data-label:sr-only")} />
          {!menuRow && (
            <nav
              aria-label={t("mainMenu")}
              className={cn("hidden flex-wrap gap-0.5 md:flex", !isStaff && "lg:shrink-0")}
            >
              <NavigationStrip room={isStaff ? 5 : 6} entryClassName={entry} />
            </nav>
          )}
          <Tools hasQuickChat={hasQuickChat} />
        </div>
      </header>
      {menuRow && (
        <nav aria-label={t("mainMenu")} className={cn("hidden border-b md:block", tones[menuRow])}>
          <div className={cn(bar, "min-h-11.75 flex-wrap gap-1 py-1")}>
            <NavigationStrip room={8} entryClassName={entry} />
          </div>
        </nav>
      )}
      {children}
    </div>
  );
}
