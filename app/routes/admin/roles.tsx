import { useLoaderData } from "@remix-run/react";
import { Plus } from "lucide-react";
import { Fragment } from "react";
import { useTranslation } from "react-i18next";
import { DialogButton } from "~/components/form/dialog";
import { PageHeader } from "~/components/page-header";
import { DeleteRoleDialog, RoleDialog } from "~/features/team/components/role-dialogs";
import { RoleGrid } from "~/features/team/components/role-grid";
import { deleteRole, getRoleGrid, saveRole } from "~/features/team/roles.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "roles", i18n: ["team"] };

export const loader = loadPage("staff", { grid: getRoleGrid });

export const action = submitForm("staff", {
  save: intent(saveRole, { notice: "common.saved" }),
  delete: intent(deleteRole, { notice: "team.roleDeleted" }),
});

export default function Roles() {
  const { t } = useTranslation(["team", "common"]);
  const { roles, sections } = useLoaderData<typeof loader>().grid;

  return (
    <>
      <PageHeader title={t("common:titles.roles")} lead={t("roles.lead")}>
        <DialogButton dialog="role.new" variant="default">
          <Plus />
          {t("roles.new")}
        </DialogButton>
      </PageHeader>
      <RoleGrid roles={roles} sections={sections} />
      <RoleDialog sections={sections} />
      {roles.map((role) => (
        <Fragment key={role.id}>
          <RoleDialog role={role} sections={sections} />
          <DeleteRoleDialog role={role} />
        </Fragment>
      ))}
    </>
  );
}
