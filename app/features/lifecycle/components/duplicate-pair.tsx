import { Link } from "@remix-run/react";
import { Merge } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { ActionButton, Actions } from "~/components/form/actions";
import { DayOf } from "~/components/time";
import { Badge } from "~/components/ui/badge";
import { ButtonLink } from "~/components/ui/button";
import { ContactTypeBadge } from "~/features/contacts/components/contact-table";
import type { listDuplicates } from "../duplicates/find-duplicates.server";

type Pair = ResultOf<typeof listDuplicates>["pairs"][number];

export const mergePath = (targetId: string, sourceId?: string): string =>
  `/admin/customers/${targetId}/merge${sourceId ? `?sourceId=${sourceId}` : ""}`;

export function DuplicatePair({ one, other, inCommon }: Pair) {
  const { t } = useTranslation("lifecycle");
  const [target, source] = one.archivedAt ? [other, one] : [one, other];
  return (
    <li className="grid grid-cols-1 items-center gap-x-6 gap-y-3 p-4 sm:grid-cols-2 lg:grid-cols-[1fr_1fr_17rem]">
      <Person {...target} />
      <Person {...source} />
      <div className="grid grid-cols-1 justify-items-end gap-2 sm:max-lg:col-span-2">
        <p className="flex flex-wrap justify-end gap-1">
          {inCommon.map((mark) => (
            <Badge key={mark} tone="warning">
              {t(`duplicates.same.${mark}`)}
            </Badge>
          ))}
        </p>
        <Actions about={{ contactId: one.id, otherId: other.id }}>
          <ActionButton intent="markDistinct" variant="ghost">
            {t("duplicates.distinct")}
          </ActionButton>
          <ButtonLink to={mergePath(target.id, source.id)} variant="outline" size="sm">
            <Merge />
            {t("duplicates.compare")}
          </ButtonLink>
        </Actions>
      </div>
    </li>
  );
}

function Person({ id, name, type, email, displayPhone, assignedTo, createdAt }: Pair["one"]) {
  const { t } = useTranslation();
  return (
    <div className="grid min-w-0 grid-cols-1 gap-0.5">
      <p className="flex flex-wrap items-center gap-x-2">
        <Link to={`/admin/customers/${id}`} className="min-w-0 font-medium hover:underline">
          {name}
        </Link>
        <ContactTypeBadge type={type} />
      </p>
      <p className="flex flex-wrap gap-x-3 text-muted-foreground">
        {email && <span className="min-w-0">{email}</span>}
        {displayPhone}
      </p>
      <p className="text-xs text-muted-foreground">
        {assignedTo?.name ?? t("unassigned")} · <DayOf at={createdAt} />
      </p>
    </div>
  );
}
