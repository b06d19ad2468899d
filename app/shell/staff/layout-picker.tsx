import { useTranslation } from "react-i18next";
import { layouts } from "~db/vocabulary";
import { cn } from "~/components/ui/cn";
import { presets, type Preset } from "../appearance/presets";
import { Choices } from "../appearance/settings-drawer";

export function LayoutPicker() {
  const { t } = useTranslation("shell");
  return (
    <Choices name="layout" options={layouts} nameOf={(layout) => t(`layouts.${layout}`)}>
      {(layout) => (
        <span className="flex h-12 w-full overflow-hidden rounded-sm border bg-background">
          <Sketch preset={presets[layout]} />
        </span>
      )}
    </Choices>
  );
}

const inks = { light: "bg-input/40", dark: "bg-foreground/75", accent: "bg-primary" };
const sideWidths = { wide: "w-5", rail: "w-3", icons: "w-1.5", dense: "w-1.5" };
const pageMargins = { full: "mx-1", wide: "mx-2", narrow: "mx-5", boxed: "mx-1" };
const page = "my-1 grow rounded-xs border bg-card";

/** Drawn from the preset itself, so that it cannot disagree with the layout. */
function Sketch({ preset }: { preset: Preset }) {
  if (preset.frame === "bare") return <span className={cn(page, "mx-1")} />;

  if (preset.frame === "side") {
    const { tone, width, user } = preset;
    return (
      <>
        <span
          className={cn(
            "flex justify-center py-1",
            inks[tone],
            sideWidths[width],
            user === "below" && "items-end",
          )}
        >
          {user && <span className="size-2 rounded-full bg-card" />}
        </span>
        <span className="flex grow flex-col">
          <span className="h-1.5 bg-input/20" />
          <span className={cn(page, "mx-1")} />
        </span>
      </>
    );
  }

  const { tone, menuRow, width } = preset;
  return (
    <span className={cn("flex grow flex-col", width === "boxed" && "mx-2 mt-1 border-x")}>
      <span className={cn("h-2", inks[tone])} />
      {menuRow && <span className={cn("h-1.5", inks[menuRow])} />}
      <span className={cn(page, pageMargins[width])} />
    </span>
  );
}
