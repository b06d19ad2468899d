import { useTranslation } from "react-i18next";
import { panels } from "~db/vocabulary";
import { PageHeader } from "~/components/page-header";
import { Badge } from "~/components/ui/badge";
import { Tab, Tabs } from "~/components/ui/tabs";
import { useActor } from "~/shell/root-data";
import { choicesPath, listPath } from "../paths";
import type { Panel } from "../rules";

interface Props {
  current: Panel | "choices";
  unread: Record<Panel, number>;
}

export function NewsHeader({ current, unread }: Props) {
  const { t } = useTranslation("notifications");
  const actor = useActor();
  return (
    <>
      <PageHeader title={t("panels.notification.title")} />
      <div className="text-sm">
        <Tabs label={t("sections")}>
          {panels.toReversed().map((panel) => (
            <Tab key={panel} to={listPath(actor, panel)} isCurrent={current === panel}>
              {t(`panels.${panel}.title`)}
              {unread[panel] > 0 && <Badge tone="accent">{unread[panel]}</Badge>}
            </Tab>
          ))}
          <Tab to={choicesPath(actor)} isCurrent={current === "choices"}>
            {t("choices.title")}
          </Tab>
        </Tabs>
      </div>
    </>
  );
}
