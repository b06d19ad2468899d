import { Link } from "@remix-run/react";
import { useCan } from "~/shell/root-data";

interface Props {
  contact: { id: string; name: string };
  tab?: string;
  className: string;
}

/** Only the name, for someone whose roles do not open a contact's page. */
export function ContactLink({ contact, tab, className }: Props) {
  if (!useCan()("customers:list")) return <span className="min-w-0">{contact.name}</span>;
  return (
    <Link to={`/admin/customers/${contact.id}${tab ? `?tab=${tab}` : ""}`} className={className}>
      {contact.name}
    </Link>
  );
}
