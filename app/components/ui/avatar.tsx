import { cva, type VariantProps } from "class-variance-authority";

const avatarVariants = cva(
  "grid shrink-0 place-items-center rounded-full bg-primary-soft object-cover font-semibold text-primary select-none",
  {
    variants: { size: { sm: "size-7 text-[0.6875rem]", default: "size-9 text-xs", lg: "size-14 text-lg" } },
    defaultVariants: { size: "default" },
  },
);

type Props = { name: string; src?: string | null } & VariantProps<typeof avatarVariants>;

export function Avatar({ name, src, size }: Props) {
  if (src) return <img src={src} alt="" className={avatarVariants({ size })} />;

  const initials = name.match(/(?<!\S)\p{L}/gu) ?? [];
  return (
    <span aria-hidden className={avatarVariants({ size })}>
      {initials.slice(0, 2).join("").toUpperCase()}
    </span>
  );
}
