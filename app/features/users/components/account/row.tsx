import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

interface Props {
  icon: LucideIcon;
  title: ReactNode;
  detail: ReactNode;
  /** What can be done about it. */
  children?: ReactNode;
}

export function Rows({ children }: { children: ReactNode }) {
  return <ul className="-my-3 divide-y">{children}</ul>;
}

export function Row({ icon: Icon, title, detail, children }: Props) {
  return (
    <li className="flex flex-wrap items-center justify-end gap-x-3 gap-y-2 py-3 text-sm">
      <div className="flex min-w-0 grow basis-56 gap-3">
        <Icon className="mt-0.5 text-muted-foreground" />
        <div className="min-w-0">
          <p className="flex flex-wrap items-center gap-x-2 font-medium wrap-anywhere">{title}</p>
          <p className="text-muted-foreground">{detail}</p>
        </div>
      </div>
      {children}
    </li>
  );
}
