import { forwardRef, type ComponentPropsWithoutRef, type ReactNode } from "react";
import { buttonVariants, type ButtonStyle } from "~/components/ui/button";

type ButtonProps = Omit<ComponentPropsWithoutRef<"input">, "size"> & ButtonStyle & { children: ReactNode };

/** A file control that looks like a button. With no script to list what was picked, the real control shows. */
export const FileButton = forwardRef<HTMLInputElement, ButtonProps>(function FileButton(
  { variant = "outline", size, className = "", children, ...props },
  ref,
) {
  const look =
    "outline-primary relative cursor-pointer has-focus-visible:outline-2 noscript:h-auto noscript:w-full noscript:flex-wrap noscript:justify-start";
  return (
    <label className={buttonVariants({ variant, size, className: `${look} ${className}` })}>
      {children}
      <input
        ref={ref}
        type="file"
        className="sr-only file:hidden noscript:not-sr-only noscript:min-w-0 noscript:text-xs noscript:font-normal"
        {...props}
      />
    </label>
  );
});
