import { Link } from "@remix-run/react";
import type { ReactNode } from "react";
import { Avatar } from "~/components/ui/avatar";

interface Props {
  /** Null for someone whose page the user may not open. */
  id: string | null;
  name: string;
  detail: string;
  children?: ReactNode;
}

export function PersonRow({ id, name, detail, children }: Props) {
  return (
    <li className="flex items-center gap-3 py-2 pr-2 pl-4">
      <Avatar name={name} />
      <div className="grid min-w-0 grow font-medium *:truncate">
        {id ? (
          <Link to={`/admin/customers/${id}`} className="hover:underline">
            {name}
          </Link>
        ) : (
          <span>{name}</span>
        )}
        <span className="text-xs font-normal text-muted-foreground">{detail}</span>
      </div>
      {children}
    </li>
  );
}
