import * as Primitive from "@radix-ui/react-popover";
import type { ComponentPropsWithoutRef } from "react";
import { cn } from "./cn";
import { menuSurface } from "./menu";

/** For a panel whose content exists only while it is open. It weighs too much for the portal. */
export const Popover = Primitive.Root;
export const PopoverTrigger = Primitive.Trigger;

export function PopoverContent({ className, ...props }: ComponentPropsWithoutRef<typeof Primitive.Content>) {
  return (
    <Primitive.Portal>
      <Primitive.Content
        align="end"
        sideOffset={6}
        className={cn("z-40 outline-none", menuSurface, className)}
        {...props}
      />
    </Primitive.Portal>
  );
}
