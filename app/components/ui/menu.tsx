import { Ellipsis } from "lucide-react";
import { useId, type ReactNode } from "react";
import { Button } from "./button";

export const menuItem =
  "hover:bg-muted flex min-h-9 w-full items-center gap-2.5 rounded-md px-3 py-1.5 text-left text-sm pointer-coarse:min-h-11";

export const menuSurface = "bg-card text-foreground min-w-48 max-w-[90vw] rounded-lg border p-1 shadow-lg";

/** A native popover: it opens, closes and takes the keyboard with no script. */
export function Menu({
  label,
  icon = <Ellipsis />,
  children,
}: {
  label: string;
  icon?: ReactNode;
  children: ReactNode;
}) {
  const id = useId();
  return (
    <>
      <Button type="button" variant="ghost" size="icon" popovertarget={id} aria-label={label} title={label}>
        {icon}
      </Button>
      <div
        id={id}
        popover="auto"
        onClick={(event) => event.currentTarget.hidePopover()}
        className={`under-its-button ${menuSurface}`}
      >
        {children}
      </div>
    </>
  );
}
