import { Link } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { SortableHead } from "~/components/list/sortable-head";
import { DayOf } from "~/components/time";
import { Avatar } from "~/components/ui/avatar";
import { Badge } from "~/components/ui/badge";
import { Table, TableCell, TableHead, TableRow } from "~/components/ui/table";
import type { ContactSummary } from "../views.server";
import { TickAllHead, TickCell } from "./bulk-form";

type Row = ContactSummary & { displayPhone: string | null };

export function ContactTypeBadge({ type }: Pick<ContactSummary, "type">) {
  const { t } = useTranslation("contacts");
  return <Badge tone={type === "lead" ? "warning" : "accent"}>{t(`options.type.${type}`)}</Badge>;
}

export function ContactTable({ contacts }: { contacts: Row[] }) {
  const { t } = useTranslation(["contacts", "common"]);
  const head = (
    <>
      <TickAllHead />
      <SortableHead sortBy="name" byDefault="asc">
        {t("list.name")}
      </SortableHead>
      <TableHead from="sm" className="w-44">
        {t("phone")}
      </TableHead>
      <TableHead className="w-24 sm:w-28">{t("fields.type")}</TableHead>
      <TableHead from="lg" className="w-48">
        {t("fields.tags")}
      </TableHead>
      <TableHead from="lg" className="w-44">
        {t("common:assignee")}
      </TableHead>
      <SortableHead sortBy="createdAt" from="sm" className="w-32">
        {t("list.created")}
      </SortableHead>
    </>
  );

  return (
    <Table head={head}>
      {contacts.map((contact) => (
        <ContactRow key={contact.id} contact={contact} />
      ))}
    </Table>
  );
}

function ContactRow({ contact }: { contact: Row }) {
  const { t } = useTranslation();
  return (
    <TableRow>
      <TickCell id={contact.id} name={contact.name} />
      <TableCell>
        <div className="flex items-center gap-3">
          <div className="hidden sm:block">
            <Avatar name={contact.name} />
          </div>
          <div className="grid min-w-0">
            <Link to={`/admin/customers/${contact.id}`} className="link-cover line-clamp-2 font-medium">
              {contact.name}
            </Link>
            <span className="truncate text-xs text-muted-foreground">{contact.email ?? contact.city}</span>
          </div>
        </div>
      </TableCell>
      <TableCell from="sm" className="truncate tabular-nums">
        {contact.displayPhone}
      </TableCell>
      <TableCell>
        <ContactTypeBadge type={contact.type} />
      </TableCell>
      <TableCell from="lg" className="truncate text-muted-foreground">
        {contact.tags.join(", ")}
      </TableCell>
      <TableCell from="lg" className="truncate">
        {contact.assignedTo?.name ?? <span className="text-muted-foreground">{t("unassigned")}</span>}
      </TableCell>
      <TableCell from="sm" className="text-muted-foreground tabular-nums">
        <DayOf at={contact.createdAt} />
      </TableCell>
    </TableRow>
  );
}
