import { useSearchParams } from "@remix-run/react";
import { Smartphone, UsersRound, Zap } from "lucide-react";
import { useTranslation } from "react-i18next";
import { MenuDialogLink } from "~/components/form/dialog";
import { AssigneeFilter } from "~/components/list/assignee-filter";
import { Filters, SearchFilter, SelectFilter } from "~/components/list/filters";
import { CountBadge } from "~/components/ui/badge";
import { optionsOf, type Option } from "~/components/ui/input";
import { Menu, MenuPageLink } from "~/components/ui/menu";
import { Tab, Tabs } from "~/components/ui/tabs";
import { useSearchLink } from "~/components/use-search-link";
import { useCan } from "~/shell/root-data";

interface Props {
  counts: Record<"mine" | "unassigned" | "team", number>;
  staff: Option[];
  labels: string[];
  isSimulated: boolean;
}

const firstPage = { page: null, after: null, before: null };

const tabs = {
  mine: { assignedTo: "me", type: null },
  unassigned: { assignedTo: "nobody", type: null },
  all: { assignedTo: null, type: null },
  team: { assignedTo: null, type: "team", state: null, show: null, label: null },
};

export function InboxFilters({ counts, staff, labels, isSimulated }: Props) {
  const { t } = useTranslation(["inbox", "chats", "common"]);
  const [parameters] = useSearchParams();
  const linkTo = useSearchLink();
  const canSend = useCan()("chats:send");
  const assignee = parameters.get("assignedTo");
  const isTeam = parameters.get("type") === "team";
  const current = isTeam ? "team" : assignee === "me" ? "mine" : assignee === "nobody" ? "unassigned" : "all";
  const isNarrowed =
    ["state", "show", "label", "type"].some((name) => parameters.get(name)) ||
    (current === "all" && assignee);

  return (
    <div className="relative shrink-0">
      <Filters keeps={isTeam ? ["type"] : []} className="grid grid-cols-1 gap-1 px-3 pt-3">
        <div className="mr-10 flex">
          <SearchFilter label={t("search")} />
        </div>
        {!isTeam && (
          <details open={Boolean(isNarrowed)}>
            <summary className="w-fit py-1 text-xs text-muted-foreground">{t("filters")}</summary>
            <div className="flex flex-wrap gap-2 py-1 *:basis-28">
              <SelectFilter
                name="state"
                label={t("state")}
                blank={t("states.open")}
                options={optionsOf(["snoozed", "resolved"], (state) => t(`states.${state}`))}
              />
              <SelectFilter
                name="show"
                label={t("show.label")}
                options={optionsOf(["unread", "waiting"], (show) => t(`show.${show}`))}
              />
              <SelectFilter
                name="type"
                label={t("channel.label")}
                options={optionsOf(["whatsapp", "portal"], (type) => t(`channel.${type}`))}
              />
              <AssigneeFilter staff={staff} />
              <SelectFilter name="label" label={t("label")} options={optionsOf(labels, String)} />
            </div>
          </details>
        )}
      </Filters>
      <div className="absolute top-3 right-2">
        {(canSend || isSimulated) && (
          <Menu label={t("common:moreActions")}>
            {canSend && (
              <>
                <MenuDialogLink dialog="newTeamChat">
                  <UsersRound />
                  {t("team.new")}
                </MenuDialogLink>
                <MenuPageLink to="/admin/saved-replies" icon={Zap}>
                  {t("common:titles.savedReplies")}
                </MenuPageLink>
              </>
            )}
            {isSimulated && (
              <MenuPageLink to="/admin/whatsapp-simulator" icon={Smartphone}>
                {t("common:titles.simulator")}
              </MenuPageLink>
            )}
          </Menu>
        )}
      </div>
      <div className="text-[0.8125rem] *:justify-between *:gap-x-2 *:px-3 [&_a]:gap-1">
        <Tabs label={t("whose")}>
          {(["mine", "unassigned", "all", "team"] as const).map((tab) => (
            <Tab key={tab} to={linkTo({ ...tabs[tab], ...firstPage })} isCurrent={tab === current}>
              {t(`tabs.${tab}`)}
              {tab === "team" && <CountBadge count={counts.team} />}
              {tab !== "team" && tab !== "all" && counts[tab] > 0 && (
                <span className="text-xs font-normal tabular-nums">
                  {counts[tab] > 99 ? "99+" : counts[tab]}
                </span>
              )}
            </Tab>
          ))}
        </Tabs>
      </div>
    </div>
  );
}
