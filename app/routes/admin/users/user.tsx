import { useLoaderData } from "@remix-run/react";
import { DeactivateDialog, WorkCard } from "~/features/lifecycle/components/hand-over";
import { countWork, deactivateUser, handOverWork } from "~/features/lifecycle/hand-over.server";
import { UserFacts, UserForm } from "~/features/team/components/user-form";
import { UserHeader } from "~/features/team/components/user-header";
import { getUser, listGrants } from "~/features/team/list-users.server";
import { reactivateUser, resetCodes } from "~/features/team/restore-access.server";
import { inviteUserAgain, updateUser } from "~/features/team/save-user.server";
import { listStaff } from "~/features/users/staff.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "users", i18n: ["team"] };

export const loader = loadPage("staff", {
  user: getUser,
  grants: listGrants,
  work: countWork,
  staff: listStaff,
});

export const action = submitForm("staff", {
  update: intent(updateUser, { notice: "common.saved" }),
  inviteAgain: intent(inviteUserAgain, { showWhen: () => true }),
  resetCodes: intent(resetCodes, { notice: "team.codesReset" }),
  handOver: intent(handOverWork, { notice: "team.handedOver" }),
  deactivate: intent(deactivateUser, { notice: "team.deactivated" }),
  reactivate: intent(reactivateUser, { notice: "team.reactivated" }),
});

export default function User() {
  const { user, grants, work, staff } = useLoaderData<typeof loader>();
  return (
    <>
      <UserHeader user={user} />
      {user.isReached ? (
        <div key={user.id} className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_22rem]">
          <UserForm user={user} grants={grants} />
          <WorkCard user={user} work={work} staff={staff} />
          <DeactivateDialog user={user} work={work} staff={staff} />
        </div>
      ) : (
        <UserFacts user={user} />
      )}
    </>
  );
}
