import { PanelLeft } from "lucide-react";
import { useEffect, useRef, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Avatar } from "~/components/ui/avatar";
import { Button } from "~/components/ui/button";
import { cn } from "~/components/ui/cn";
import { tones, type SidePreset } from "../appearance/presets";
import { BrandLink } from "../brand";
import { NavigationDrawer } from "../navigation/drawer";
import { NavigationList } from "../navigation/list";
import { NavigationStrip } from "../navigation/strip";
import { PreferenceForm } from "../preference-form";
import { useRootData } from "../root-data";
import { useShell } from "../shell-context";
import { Tools } from "../top-bar/tools";

const widths = {
  wide: "[--side:15rem]",
  rail: "[--side:6.5rem]",
  icons: "[--side:4rem]",
  dense: "[--side:4rem]",
};

export function SideFrame({ preset, children }: { preset: SidePreset; children: ReactNode }) {
  const { t } = useTranslation(["common", "shell"]);
  const { firm, density } = useRootData();
  const { menu, current } = useShell();
  const hasToggle = preset.width === "dense";
  const width = hasToggle && density === "default" ? "wide" : preset.width;

  // A page far down the menu would otherwise open with its own entry out of sight. `scrollIntoView` is no use
  // here, because it also moves the place that the first Tab starts from.
  const entries = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const list = entries.current;
    const entry = list?.querySelector("[aria-current]")?.getBoundingClientRect();
    if (!list || !entry) return;
    const hidden = entry.bottom - list.getBoundingClientRect().bottom;
    if (hidden > 0) list.scrollTop += hidden + 2 * entry.height;
  }, [current?.link]);

  return (
    <div className={cn("flex grow flex-col md:pl-(--side)", widths[width])}>
      <nav
        aria-label={t("mainMenu")}
        data-width={width}
        className={cn(
          "side-menu fixed inset-y-0 left-0 z-30 hidden flex-col border-r md:flex",
          tones[preset.tone],
        )}
      >
        <div
          className={cn(
            "flex h-14 shrink-0 items-center px-4.25",
            preset.menu === "compact" && "justify-center",
          )}
        >
          <BrandLink to="/" />
        </div>
        {preset.user === "above" && <UserCard className="flex-col px-5 pt-3 pb-5 text-center" size="lg" />}
        <div
          ref={entries}
          className="grid grow auto-rows-max grid-cols-1 gap-1 overflow-x-hidden overflow-y-auto px-2.75 py-1"
        >
          {preset.menu === "compact" ? (
            <NavigationStrip
              isRail
              entryClassName="relative grid min-h-10 place-items-center gap-1 py-2 text-center text-xs [&>svg]:size-5"
            />
          ) : (
            <NavigationList items={menu} isFolded={preset.menu === "futuristic"} />
          )}
        </div>
        {preset.user === "below" && <UserCard className="border-t p-4" />}
      </nav>

      <header className="sticky top-0 z-20 flex h-14 items-center border-b bg-card px-1 md:gap-2 md:px-6">
        <NavigationDrawer tone={preset.tone} />
        <BrandLink to="/" className="**:data-label:sr-only sm:hidden" />
        {hasToggle && (
          <PreferenceForm intent="density" className="-ml-2 hidden md:flex">
            <Button
              name="density"
              value={width === "dense" ? "default" : "dense"}
              variant="ghost"
              size="icon"
              aria-label={t("shell:keepMenuWide")}
              title={t("shell:keepMenuWide")}
              aria-pressed={width === "wide"}
            >
              <PanelLeft />
            </Button>
          </PreferenceForm>
        )}
        <p className="truncate font-medium text-muted-foreground max-sm:hidden">{firm.companyName}</p>
        <Tools />
      </header>
      {children}
    </div>
  );
}

function UserCard({ className, size }: { className: string; size?: "lg" }) {
  const { user } = useShell();
  return (
    <div className={cn("flex items-center gap-2.5", className)}>
      <Avatar name={user.name} src={user.avatar} size={size} />
      <div className="max-w-full min-w-0 *:truncate">
        <p className="font-medium">{user.name}</p>
        <p className="text-xs text-muted-foreground">{user.username}</p>
      </div>
    </div>
  );
}
