import { useLoaderData } from "@remix-run/react";
import { Plus, UsersRound } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { DialogButton } from "~/components/form/dialog";
import { PageHeader } from "~/components/page-header";
import { Card } from "~/components/ui/card";
import { GroupCard, GroupDialog } from "~/features/team/components/group-card";
import { deleteGroup, listGroupsWithMembers, saveGroup } from "~/features/team/groups.server";
import { listStaff } from "~/features/users/staff.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "securityGroups", i18n: ["team"] };

export const loader = loadPage("staff", { groups: listGroupsWithMembers, staff: listStaff });

export const action = submitForm("staff", {
  save: intent(saveGroup, { notice: "common.saved" }),
  delete: intent(deleteGroup, { notice: "team.groupDeleted" }),
});

export default function SecurityGroups() {
  const { t } = useTranslation(["team", "common"]);
  const { groups, staff } = useLoaderData<typeof loader>();

  return (
    <>
      <PageHeader title={t("common:titles.securityGroups")} lead={t("groups.lead")}>
        <DialogButton dialog="group.new" variant="default">
          <Plus />
          {t("groups.new")}
        </DialogButton>
      </PageHeader>
      {groups.length === 0 && (
        <Card>
          <EmptyState icon={UsersRound} title={t("groups.empty")} help={t("groups.emptyHelp")} />
        </Card>
      )}
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2 lg:grid-cols-3">
        {groups.map((group) => (
          <GroupCard key={group.id} group={group} staff={staff} />
        ))}
      </div>
      <GroupDialog staff={staff} />
    </>
  );
}
