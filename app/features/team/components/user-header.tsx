import { KeyRound, ScrollText, Send, UserRoundCheck, UserRoundX } from "lucide-react";
import { useTranslation } from "react-i18next";
import { ActionButton, Actions } from "~/components/form/actions";
import { DialogButton, FormDialog, MenuDialogLink } from "~/components/form/dialog";
import { PageHeader } from "~/components/page-header";
import { Avatar } from "~/components/ui/avatar";
import { ButtonLink } from "~/components/ui/button";
import { Menu } from "~/components/ui/menu";
import { useActor, useCan } from "~/shell/root-data";
import type { Member } from "../list-users.server";
import { InviteAgainDialog } from "./invite-dialogs";
import { UserState } from "./user-table";

export function UserHeader({ user }: { user: Member & { isReached: boolean } }) {
  const { t } = useTranslation(["team", "common"]);
  const lead = (
    <>
      <span className="min-w-0">{user.email}</span>
      <UserState {...user} />
    </>
  );

  return (
    <PageHeader
      title={user.name}
      lead={lead}
      picture={<Avatar name={user.name} src={user.avatar} size="lg" />}
      back={{ to: "/admin/users", label: t("common:titles.users") }}
    >
      {useCan()("audit:list") && (
        <ButtonLink to={`/admin/audit?userId=${user.id}`} variant="outline">
          <ScrollText />
          {t("users.activity")}
        </ButtonLink>
      )}
      {user.isReached && user.state === "deactivated" && (
        <Actions about={{ userId: user.id }}>
          <ActionButton intent="reactivate" variant="default" size="default">
            <UserRoundCheck />
            {t("users.reactivate")}
          </ActionButton>
        </Actions>
      )}
      {user.isReached && user.state !== "deactivated" && <AccountActions user={user} />}
    </PageHeader>
  );
}

function AccountActions({ user: { id, name, hasTwoFactor } }: { user: Member }) {
  const { t } = useTranslation(["team", "common"]);
  const isOwn = useActor().userId === id;
  return (
    <>
      <DialogButton dialog="deactivate">
        <UserRoundX />
        {t("deactivate.submit")}
      </DialogButton>
      {!isOwn && (
        <Menu label={t("common:moreActions")}>
          <MenuDialogLink dialog="inviteAgain">
            <Send />
            {t("invite.again")}
          </MenuDialogLink>
          {hasTwoFactor && (
            <MenuDialogLink dialog="resetCodes">
              <KeyRound />
              {t("resetCodes.title")}
            </MenuDialogLink>
          )}
        </Menu>
      )}
      <InviteAgainDialog name={name} />
      <FormDialog
        name="resetCodes"
        intent="resetCodes"
        title={t("resetCodes.title")}
        description={t("resetCodes.help", { name })}
        submit={t("resetCodes.submit")}
        isDestructive
      />
    </>
  );
}
