import { useTranslation } from "react-i18next";
import { Avatar } from "~/components/ui/avatar";
import { PresenceLabel } from "~/features/team/components/presence";
import { useCan } from "~/shell/root-data";
import { FigureLink } from "../../components/figure";
import { Panel } from "../../components/panel";
import type { Project } from "../get-project.server";

export function Team({ members, isWide }: { members: Project["teamMembers"]; isWide: boolean }) {
  const { t } = useTranslation("dashboards");
  const can = useCan();
  // A colleague with other contacts would otherwise seem to have no work.
  const isPartial = members.some(({ open }) => open) && !can("customers:all");
  return (
    <Panel title={t("project.team")} lead={isPartial ? t("project.teamLead") : undefined} isWide={isWide}>
      <ul className="grid grid-cols-[repeat(auto-fill,minmax(15rem,1fr))] gap-4 p-4">
        {members.map(({ id, name, avatar, presence, open, closed }) => (
          <li key={id} className="flex gap-3">
            <Avatar name={name} src={avatar} />
            <div className="grid min-w-0 grid-cols-1">
              <span className="truncate font-medium">{name}</span>
              <PresenceLabel presence={presence} />
              {open && (
                <p className="text-xs text-muted-foreground">
                  {t("series.open")} <FigureLink figure={open} className="font-semibold text-foreground" />{" "}
                  {t("series.closed")}{" "}
                  <FigureLink figure={closed} className="font-semibold text-foreground" />
                </p>
              )}
            </div>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
