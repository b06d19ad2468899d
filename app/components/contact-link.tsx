import { Link } from "@remix-run/react";
import { useCan } from "~/shell/root-data";

/** Only the name, for someone whose roles do not open a contact's page. */
export function ContactLink({
  contact,
  className,
}: {
  contact: { id: string; name: string };
  className: string;
}) {
  if (!useCan()("customers:list")) return <span className="min-w-0">{contact.name}</span>;
  return (
    <Link to={`/admin/customers/${contact.id}`} className={className}>
      {contact.name}
    </Link>
  );
}
