import { useLoaderData } from "@remix-run/react";
import { useEffect } from "react";
import { SettingsHeader } from "~/features/firm/components/settings-header";
import { backUpNow, listBackups } from "~/features/operations/backups.server";
import { BackupsSection } from "~/features/operations/components/backups-section";
import { JobsSection } from "~/features/operations/components/jobs-section";
import { discardJob, listFailedJobs, retryJobs } from "~/features/operations/failed-jobs.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import { useRefresh } from "~/live/use-paced";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "settings", i18n: ["firm", "operations"] };

export const loader = loadPage("staff", { queue: listFailedJobs, backups: listBackups });

export const action = submitForm("staff", {
  retry: intent(retryJobs, { notice: "operations.retried" }),
  discard: intent(discardJob, { notice: "operations.discarded" }),
  backUp: intent(backUpNow),
});

export default function System() {
  const { queue, backups } = useLoaderData<typeof loader>();
  const refresh = useRefresh();
  useEffect(() => void (backups.isUnderWay && refresh()), [backups, refresh]);

  return (
    <>
      <SettingsHeader />
      <JobsSection queue={queue} />
      <BackupsSection backups={backups} />
    </>
  );
}
