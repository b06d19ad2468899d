import { Link } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { SortableHead } from "~/components/list/sortable-head";
import { VerdictBadge } from "~/components/score";
import { DayOf } from "~/components/time";
import { Badge } from "~/components/ui/badge";
import type { Option } from "~/components/ui/input";
import { Table, TableCell, TableHead, TableRow } from "~/components/ui/table";
import { BulkForm, TickAllHead, TickCell } from "~/features/contacts/components/bulk-form";
import { ConvertButton, ConvertDialog } from "~/features/contacts/components/convert-dialog";
import { useCan } from "~/shell/root-data";
import type { listLeads } from "../list-leads.server";

type Lead = ResultOf<typeof listLeads>["content"][number];

export function LeadTable({ leads, staff }: { leads: Lead[]; staff: Option[] }) {
  const { t } = useTranslation(["contacts", "leads", "common"]);
  const can = useCan();
  const head = (
    <>
      <TickAllHead />
      <SortableHead sortBy="name">{t("list.name")}</SortableHead>
      <TableHead from="sm" className="w-44">
        {t("pipeline.stage")}
      </TableHead>
      {can("answers:list") && (
        <SortableHead sortBy="score" from="md" className="w-40">
          {t("leads:score")}
        </SortableHead>
      )}
      <TableHead from="lg" className="w-[15%]">
        {t("pipeline.source")}
      </TableHead>
      <TableHead from="lg" className="w-[14%]">
        {t("common:assignee")}
      </TableHead>
      <SortableHead sortBy="createdAt" byDefault="desc" from="lg" className="w-28">
        {t("list.created")}
      </SortableHead>
      {can("customers:update") && (
        <TableHead className="w-14">
          <span className="sr-only">{t("pipeline.convert")}</span>
        </TableHead>
      )}
    </>
  );

  return (
    <>
      <BulkForm staff={staff}>
        <Table head={head}>
          {leads.map((lead) => (
            <LeadRow key={lead.id} lead={lead} />
          ))}
        </Table>
      </BulkForm>
      {leads.map((lead) => (
        <ConvertDialog key={lead.id} {...lead} />
      ))}
    </>
  );
}

function LeadRow({ lead }: { lead: Lead }) {
  const { t } = useTranslation(["contacts", "leads", "common"]);
  const can = useCan();
  const stage = lead.stage && (
    <Badge tone={lead.stage.kind === "lost" ? "danger" : "neutral"}>{lead.stage.name}</Badge>
  );
  const standing = lead.standing && <VerdictBadge {...lead.standing} />;

  return (
    <TableRow>
      <TickCell id={lead.id} name={lead.name} />
      <TableCell>
        <Link to={`/admin/customers/${lead.id}`} className="link-cover line-clamp-2 font-medium">
          {lead.name}
        </Link>
        <p className="truncate text-xs text-muted-foreground">
          {[lead.displayPhone ?? lead.email, ...lead.tags].filter(Boolean).join(" · ")}
        </p>
        <p className="mt-1 flex flex-wrap gap-1 sm:hidden">
          {stage}
          {standing}
        </p>
      </TableCell>
      <TableCell from="sm">
        {stage}
        <p className="line-clamp-2 text-xs text-muted-foreground">{lead.lostReason}</p>
      </TableCell>
      {can("answers:list") && <TableCell from="md">{standing}</TableCell>}
      <TableCell from="lg" className="text-muted-foreground">
        <span className="line-clamp-2">{lead.source}</span>
      </TableCell>
      <TableCell from="lg" className="truncate">
        {lead.assignedTo?.name ?? <span className="text-muted-foreground">{t("common:unassigned")}</span>}
      </TableCell>
      <TableCell from="lg" className="whitespace-nowrap text-muted-foreground tabular-nums">
        <DayOf at={lead.createdAt} />
      </TableCell>
      {can("customers:update") && (
        <td>
          <ConvertButton {...lead} />
        </td>
      )}
    </TableRow>
  );
}
