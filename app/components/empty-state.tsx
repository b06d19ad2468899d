import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

interface Props {
  icon: LucideIcon;
  title: string;
  help?: string;
  /** What to do next. */
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, help, children }: Props) {
  return (
    <div className="m-auto grid max-w-sm justify-items-center gap-1.5 px-4 py-10 text-center">
      <span className="mb-1 rounded-full bg-muted p-3 text-muted-foreground">
        <Icon className="size-5" />
      </span>
      <p className="font-medium">{title}</p>
      {help && <p className="text-sm text-muted-foreground">{help}</p>}
      {children && <div className="mt-2">{children}</div>}
    </div>
  );
}
