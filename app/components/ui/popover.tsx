import * as Primitive from "@radix-ui/react-popover";
import type { ComponentPropsWithoutRef, RefObject } from "react";
import { cn } from "./cn";
import { menuSurface } from "./menu";

type Props = ComponentPropsWithoutRef<typeof Primitive.Content> & {
  /** What holds the button that opens and closes it. */
  opener: RefObject<HTMLElement>;
  close: () => void;
};

/** A panel that is open for as long as it is mounted, so that its code can load on first use. */
export function Popover({ opener, close, className, ...props }: Props) {
  return (
    <Primitive.Root open onOpenChange={close}>
      <Primitive.Anchor virtualRef={opener} />
      <Primitive.Portal>
        <Primitive.Content
          align="end"
          sideOffset={6}
          collisionPadding={8}
          onInteractOutside={(event) =>
            opener.current?.contains(event.target as Node) && event.preventDefault()
          }
          onEscapeKeyDown={() => opener.current?.querySelector("button")?.focus()}
          className={cn("z-40 outline-none", menuSurface, className)}
          {...props}
        />
      </Primitive.Portal>
    </Primitive.Root>
  );
}
