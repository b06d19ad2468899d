import { useLoaderData } from "@remix-run/react";
import { Workflow } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Fact, Facts } from "~/components/facts";
import { FormDialog } from "~/components/form/dialog";
import { PageHeader } from "~/components/page-header";
import { Instant } from "~/components/time";
import { Alert } from "~/components/ui/alert";
import { ButtonLink } from "~/components/ui/button";
import { Card, CardHeader } from "~/components/ui/card";
import {
  deleteWatch,
  followWatch,
  pauseWatch,
  resumeWatch,
  unfollowWatch,
} from "~/features/watches/change-watch.server";
import { checkWatchNow } from "~/features/watches/check-watch.server";
import { Difference, Lines } from "~/features/watches/components/difference";
import { History } from "~/features/watches/components/history";
import { StatusBadge, usePartName } from "~/features/watches/components/marks";
import { WatchActions } from "~/features/watches/components/watch-actions";
import { getHistory, getWatch } from "~/features/watches/list-watches.server";
import { intervalNames, intervals } from "~/features/watches/schedule";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import { useCan, type Handle } from "~/shell/root-data";

export const handle: Handle = { title: "watches", i18n: ["watches"] };

export const loader = loadPage("staff", { watch: getWatch, history: getHistory });

export const action = submitForm("staff", {
  checkWatch: intent(checkWatchNow, { showWhen: () => true }),
  followWatch: intent(followWatch, { notice: "watches.followed" }),
  unfollowWatch: intent(unfollowWatch),
  pauseWatch: intent(pauseWatch),
  resumeWatch: intent(resumeWatch),
  deleteWatch: intent(deleteWatch, { notice: "watches.deleted", goTo: () => "/admin/scrapy" }),
});

export default function Watch() {
  const { t } = useTranslation(["watches", "common"]);
  const can = useCan();
  const nameOf = usePartName();
  const { watch, history } = useLoaderData<typeof loader>();
  const { name, url, status, problem, checkedAt, dueAt } = watch;
  const { snapshots, shown, rows } = history;
  const interval = intervalNames.find((each) => intervals[each] === watch.everyMinutes);
  const shownTitle = t(shown.summary ? "whatChanged" : "startingPoint");

  return (
    <>
      <PageHeader
        title={name}
        back={{ to: "/admin/scrapy", label: t("common:titles.watches") }}
        lead={
          <>
            <StatusBadge status={status} />
            <a
              href={url}
              target="_blank"
              rel="noreferrer"
              className="max-w-[min(100%,36rem)] truncate py-0.5 link"
            >
              {url}
            </a>
          </>
        }
      >
        <WatchActions {...watch} />
      </PageHeader>
      {problem && (
        <Alert tone={status === "broken" ? "danger" : "warning"}>
          <p className="font-medium">{problem}</p>
          {dueAt && <p>{t("keepsTrying")}</p>}
        </Alert>
      )}
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_20rem]">
        <Card aria-label={shownTitle} className="overflow-hidden">
          <CardHeader title={shownTitle}>
            <Instant at={shown.takenAt} className="pr-2 text-muted-foreground" />
          </CardHeader>
          {shown.summary ? (
            <Difference key={shown.id} rows={rows} />
          ) : (
            <div className="pb-2">
              <p className="px-4 py-3 text-muted-foreground">{t("startingPointHelp")}</p>
              <Lines rows={rows} />
            </div>
          )}
        </Card>
        <div className="grid grid-cols-1 gap-4">
          <Card>
            <Facts>
              <Fact label={t("fields.part")}>
                {watch.kind === "feed" ? t("parts.feed") : nameOf(watch.selector)}
              </Fact>
              <Fact label={t("fields.interval")}>{interval && t(`intervals.${interval}`)}</Fact>
              <Fact label={t("lastCheck")}>{checkedAt && <Instant at={checkedAt} />}</Fact>
              <Fact label={t("nextCheck")}>{dueAt && <Instant at={dueAt} />}</Fact>
              <Fact label={t("followers")}>{watch.followers.join(", ") || t("noFollowers")}</Fact>
            </Facts>
            {can("workflows:manage") && (
              <div className="border-t p-4">
                <ButtonLink to={`/admin/workflows/new?watchId=${watch.id}`} variant="outline" size="sm">
                  <Workflow />
                  {t("newWorkflow")}
                </ButtonLink>
              </div>
            )}
          </Card>
          <History snapshots={snapshots} shownId={shown.id} />
        </div>
      </div>
      <FormDialog
        name="delete"
        intent="deleteWatch"
        title={t("deleteNamed", { name })}
        description={t("deleteHelp")}
        submit={t("common:delete")}
        isDestructive
      />
    </>
  );
}
