import { useTranslation } from "react-i18next";
import { EntryList } from "../../components/entry-list";
import { FigureLink } from "../../components/figure";
import { Nothing, Panel } from "../../components/panel";
import type { Project } from "../get-project.server";

export function Schedule({ schedule }: { schedule: NonNullable<Project["schedule"]> }) {
  const { t } = useTranslation("dashboards");
  return (
    <Panel title={t("lists.schedule")}>
      {schedule.entries.length === 0 ? (
        <Nothing>{t("project.nothingScheduled")}</Nothing>
      ) : (
        <>
          <dl className="grid grid-cols-3 divide-x border-b text-center">
            {(["today", "tomorrow", "soon"] as const).map((when) => (
              <div key={when} className="py-2">
                <dt className="text-xs text-muted-foreground">{t(`project.${when}`)}</dt>
                <dd className="text-lg font-semibold">
                  <FigureLink figure={schedule[when]} />
                </dd>
              </div>
            ))}
          </dl>
          <EntryList entries={schedule.entries} />
        </>
      )}
    </Panel>
  );
}
