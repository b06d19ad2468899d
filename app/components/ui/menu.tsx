import { Link } from "@remix-run/react";
import { Check, Ellipsis, type LucideIcon } from "lucide-react";
import { useId, type ComponentPropsWithoutRef, type MouseEvent, type ReactNode } from "react";
import { Button, type ButtonProps } from "./button";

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
      <PanelButton panelId={id} label={label}>
        {icon}
      </PanelButton>
      <MenuPanel id={id}>{children}</MenuPanel>
    </>
  );
}

/** An icon that opens a menu or a drawer. */
export function PanelButton({ panelId, label, ...props }: ButtonProps & { panelId: string; label: string }) {
  return (
    <Button
      type="button"
      variant="ghost"
      size="icon"
      popovertarget={panelId}
      aria-label={label}
      title={label}
      {...props}
    />
  );
}

const placements = {
  under: "under-its-button",
  "under-start": "under-its-button [--area:bottom_span-right]",
  beside: "under-its-button [--area:right_span-bottom] [--gap:0_1rem]",
};

function closeOnChoice({ target, currentTarget }: MouseEvent<HTMLElement>): void {
  if ((target as Element).closest("a, button")) currentTarget.hidePopover();
}

interface PanelProps {
  id: string;
  opens?: keyof typeof placements;
  children: ReactNode;
}

export function MenuPanel({ id, opens = "under", children }: PanelProps) {
  return (
    <div
      id={id}
      popover="auto"
      onClick={closeOnChoice}
      className={`max-h-[calc(100dvh-7rem)] ${placements[opens]} ${menuSurface}`}
    >
      {children}
    </div>
  );
}

export function MenuPageLink({
  to,
  icon: Icon,
  children,
}: {
  to: string;
  icon: LucideIcon;
  children: ReactNode;
}) {
  return (
    <Link to={to} className={menuItem}>
      <Icon />
      {children}
    </Link>
  );
}

/** One of several values, of which one is in force. */
export function MenuChoice({
  isChosen,
  children,
  ...props
}: ComponentPropsWithoutRef<"button"> & { isChosen: boolean }) {
  return (
    <button aria-current={isChosen} className={menuItem} {...props}>
      {children}
      {isChosen && <Check className="ml-auto" />}
    </button>
  );
}
