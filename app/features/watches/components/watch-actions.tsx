import { Bell, BellOff, LoaderCircle, Pause, Pencil, Play, RefreshCw, Trash2 } from "lucide-react";
import { useTranslation } from "react-i18next";
import { ActionButton, Actions, MenuAction } from "~/components/form/actions";
import { MenuDialogLink } from "~/components/form/dialog";
import { useFormResult, useFormState } from "~/components/form/form";
import { Menu, MenuPageLink } from "~/components/ui/menu";
import { Toast } from "~/components/ui/toast";
import { useCan } from "~/shell/root-data";
import type { CheckOutcome } from "../check-watch.server";

interface Props {
  id: string;
  isFollowed: boolean;
  dueAt: string | null;
}

export function WatchActions({ id, isFollowed, dueAt }: Props) {
  const { t } = useTranslation(["watches", "common"]);
  const canManage = useCan()("watches:manage");
  return (
    <>
      {canManage && (
        <Actions about={{ watchId: id, purpose: "check" }}>
          <CheckButton />
        </Actions>
      )}
      <Actions about={{ watchId: id }}>
        <ActionButton intent={isFollowed ? "unfollowWatch" : "followWatch"} size="default">
          {isFollowed ? <BellOff /> : <Bell />}
          {t(isFollowed ? "unfollow" : "follow")}
        </ActionButton>
        {canManage && (
          <Menu label={t("common:moreActions")}>
            <MenuPageLink to={`/admin/scrapy/${id}/edit`} icon={Pencil}>
              {t("common:edit")}
            </MenuPageLink>
            <MenuAction intent={dueAt ? "pauseWatch" : "resumeWatch"}>
              {dueAt ? <Pause /> : <Play />}
              {t(dueAt ? "pause" : "resume")}
            </MenuAction>
            <MenuDialogLink dialog="delete">
              <Trash2 />
              {t("common:delete")}
            </MenuDialogLink>
          </Menu>
        )}
      </Actions>
    </>
  );
}

function CheckButton() {
  const { t } = useTranslation("watches");
  const { isPending } = useFormState();
  const outcome = useFormResult<CheckOutcome>();
  return (
    <>
      <ActionButton intent="checkWatch" size="default">
        {isPending ? <LoaderCircle className="animate-spin" /> : <RefreshCw />}
        {t("checkNow")}
      </ActionButton>
      {outcome && <Toast isError={outcome === "failed"}>{t(`checked.${outcome}`)}</Toast>}
    </>
  );
}
