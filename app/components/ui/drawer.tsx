import { X } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { cn } from "./cn";
import { PanelButton } from "./menu";
import { useNativePopover } from "./use-native-popover";

interface Props {
  /** What its button names as `panelId`. */
  id: string;
  label: string;
  /** By default, the label. */
  header?: ReactNode;
  side?: "left" | "right";
  colors?: string;
  /** Draws its children only from the first time that it opens. */
  isLazy?: boolean;
  children: ReactNode;
}

/** A panel at the edge of the screen. It is a native popover, so it opens with no script. */
export function Drawer(props: Props) {
  const { id, label, header, side = "right", colors = "bg-card text-foreground", isLazy, children } = props;
  const { t } = useTranslation();
  const { ref, isOpen } = useNativePopover<HTMLDivElement>();
  const [isDrawn, setIsDrawn] = useState(!isLazy);
  if (isOpen && !isDrawn) setIsDrawn(true);

  return (
    <div
      ref={ref}
      id={id}
      popover="auto"
      role="dialog"
      aria-label={label}
      className={cn(
        "h-dvh w-80 max-w-[90vw] text-sm shadow-xl backdrop:animate-fade backdrop:bg-black/40",
        side === "right" && "left-auto",
        colors,
      )}
    >
      <Scrim panelId={id} />
      <div className="flex h-full flex-col">
        <div className="flex h-14 shrink-0 items-center justify-between gap-2 border-b pr-2 pl-4">
          {header ?? <h2 className="text-base font-semibold">{label}</h2>}
          <PanelButton panelId={id} label={t("close")}>
            <X />
          </PanelButton>
        </div>
        {isDrawn && children}
      </div>
    </div>
  );
}

/** Takes a tap beside a popover, which would otherwise also press whatever lies under the dimmed page. */
export function Scrim({ panelId }: { panelId: string }) {
  return (
    <button
      type="button"
      aria-hidden
      tabIndex={-1}
      popovertarget={panelId}
      className="fixed inset-0 -z-10 size-full cursor-default"
    />
  );
}
