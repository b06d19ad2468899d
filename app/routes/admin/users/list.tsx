import { useLoaderData } from "@remix-run/react";
import { UserRoundPlus } from "lucide-react";
import { useTranslation } from "react-i18next";
import { DialogButton } from "~/components/form/dialog";
import { Filters, SearchFilter, SelectFilter } from "~/components/list/filters";
import { Results } from "~/components/list/results";
import { PageHeader } from "~/components/page-header";
import { Card } from "~/components/ui/card";
import { optionsOf } from "~/components/ui/input";
import { InviteUserDialog } from "~/features/team/components/invite-dialogs";
import { UserTable } from "~/features/team/components/user-table";
import { listGrants, listUsers } from "~/features/team/list-users.server";
import { inviteUser } from "~/features/team/save-user.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "users", i18n: ["team"] };

export const loader = loadPage("staff", { users: listUsers, grants: listGrants });

export const action = submitForm("staff", { invite: intent(inviteUser, { showWhen: () => true }) });

export default function Users() {
  const { t } = useTranslation(["team", "common"]);
  const { users, grants } = useLoaderData<typeof loader>();
  const shows = optionsOf(["invited", "deactivated"], (show) => t(`users.show.${show}`));

  return (
    <>
      <PageHeader title={t("common:titles.users")}>
        <DialogButton dialog="invite" variant="default">
          <UserRoundPlus />
          {t("invite.title")}
        </DialogButton>
      </PageHeader>
      <Filters>
        <SearchFilter label={t("users.search")} />
        <SelectFilter name="roleId" label={t("fields.roles")} options={grants.roles} />
        <SelectFilter name="groupId" label={t("fields.groups")} options={grants.groups} />
        <SelectFilter name="show" label={t("users.state")} blank={t("users.show.current")} options={shows} />
      </Filters>
      <Card>
        {/* Whoever reads the list is in it. */}
        <Results page={users} empty={null}>
          <UserTable users={users.content} />
        </Results>
      </Card>
      <InviteUserDialog grants={grants} />
    </>
  );
}
