import { cva } from "class-variance-authority";
import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

const icons = { info: Info, success: CircleCheck, warning: TriangleAlert, danger: CircleAlert };

const alertVariants = cva("flex gap-2.5 rounded-lg p-3 text-sm", {
  variants: {
    tone: {
      info: "bg-primary-soft text-primary",
      success: "bg-success-soft text-success",
      warning: "bg-warning-soft text-warning",
      danger: "bg-destructive-soft text-destructive",
    },
  },
});

interface Props {
  tone: keyof typeof icons;
  /** `alert` for what has just happened, so that a screen reader says it at once. */
  role?: "alert";
  children: ReactNode;
}

export function Alert({ tone, role, children }: Props) {
  const Icon = icons[tone];
  return (
    <div role={role} className={alertVariants({ tone })}>
      <Icon className="mt-0.5" />
      <div className="min-w-0 grow whitespace-pre-line">{children}</div>
    </div>
  );
}
