import { Link, type LinkProps } from "@remix-run/react";
import { cva, type VariantProps } from "class-variance-authority";
import type { ComponentPropsWithoutRef } from "react";

export const buttonVariants = cva(
  "inline-flex max-w-full shrink-0 items-center justify-center gap-2 rounded-md text-center leading-tight font-medium wrap-break-word transition-colors disabled:pointer-events-none disabled:opacity-50 aria-disabled:pointer-events-none aria-disabled:opacity-60",
  {
    variants: {
      variant: {
        default: "bg-primary text-primary-foreground hover:bg-primary/90",
        destructive: "bg-destructive text-primary-foreground hover:bg-destructive/90",
        outline: "border bg-card shadow-xs hover:bg-muted",
        ghost: "hover:bg-muted",
      },
      size: {
        default: "min-h-9 px-3.5 py-1.5 text-sm pointer-coarse:min-h-11",
        sm: "min-h-8 px-2.5 py-1 text-[0.8125rem] pointer-coarse:min-h-10",
        lg: "min-h-12 px-4 py-2 text-base",
        icon: "size-9 pointer-coarse:size-11",
      },
    },
    defaultVariants: { variant: "default", size: "default" },
  },
);

export type ButtonStyle = VariantProps<typeof buttonVariants> & { className?: string };
export type ButtonProps = ComponentPropsWithoutRef<"button"> & ButtonStyle;

export function Button({ variant, size, className, ...props }: ButtonProps) {
  return <button className={buttonVariants({ variant, size, className })} {...props} />;
}

export function ButtonLink({ variant, size, className, ...props }: LinkProps & ButtonStyle) {
  return <Link className={buttonVariants({ variant, size, className })} {...props} />;
}
