import { cva, type VariantProps } from "class-variance-authority";

const avatarVariants = cva(
  "grid shrink-0 place-items-center rounded-full bg-primary-soft font-semibold text-primary select-none",
  {
    variants: { size: { sm: "size-7 text-[0.6875rem]", default: "size-9 text-xs", lg: "size-14 text-lg" } },
    defaultVariants: { size: "default" },
  },
);

export function Avatar({ name, size }: { name: string } & VariantProps<typeof avatarVariants>) {
  const initials = name.match(/(?<!\S)\p{L}/gu) ?? [];
  return (
    <span aria-hidden className={avatarVariants({ size })}>
      {initials.slice(0, 2).join("").toUpperCase()}
    </span>
  );
}
