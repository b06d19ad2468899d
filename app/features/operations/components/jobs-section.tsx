import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { ActionButton, Actions } from "~/components/form/actions";
import { RemoveButton } from "~/components/form/remove-button";
import { Instant } from "~/components/time";
import { Alert } from "~/components/ui/alert";
import { Badge } from "~/components/ui/badge";
import { Section } from "~/features/firm/components/section";
import type names from "~/i18n/locales/en/operations.json";
import type { listFailedJobs } from "../failed-jobs.server";

type Queue = ResultOf<typeof listFailedJobs>;

export function JobsSection({ queue }: { queue: Queue }) {
  const { t } = useTranslation("operations");
  const { jobs, waiting, failed, failedEvents, isStalled } = queue;

  return (
    <Section title={t("jobs.title")} help={t("jobs.help")}>
      {isStalled && <Alert tone="danger">{t("jobs.stalled", { count: waiting })}</Alert>}
      {failedEvents > 0 && <Alert tone="warning">{t("jobs.failedEvents", { count: failedEvents })}</Alert>}
      {failed === 0 ? (
        <Alert tone="success">{t("jobs.none")}</Alert>
      ) : (
        <>
          <div className="flex flex-wrap items-center justify-between gap-2">
            <p className="font-medium">{t("jobs.failed", { count: failed })}</p>
            {failed > 1 && (
              <Actions about={{}}>
                <ActionButton intent="retry">{t("jobs.retryAll")}</ActionButton>
              </Actions>
            )}
          </div>
          <ul className="divide-y border-t">
            {jobs.map((job) => (
              <JobItem key={job.id} {...job} />
            ))}
          </ul>
          {failed > jobs.length && (
            <p className="text-muted-foreground">{t("jobs.newest", { shown: jobs.length })}</p>
          )}
        </>
      )}
    </Section>
  );
}

function JobItem({ id, name, attempts, error, nextTry }: Queue["jobs"][number]) {
  const { t } = useTranslation("operations");
  // One that an older version queued may have a name that this one does not know.
  const title = t(`jobNames.${name as keyof typeof names.jobNames}`, { defaultValue: name });

  return (
    <li aria-label={title} className="flex flex-wrap items-start justify-end gap-x-4 gap-y-2 py-3">
      <div className="grid min-w-0 grow basis-64 grid-cols-1 gap-1">
        <p className="flex flex-wrap items-center gap-2 font-medium">
          {title}
          {!nextTry && <Badge tone="danger">{t("jobs.givenUp")}</Badge>}
        </p>
        <samp className="font-mono text-xs wrap-anywhere text-destructive">{error}</samp>
        <p className="text-xs text-muted-foreground">
          {t("jobs.attempts", { count: attempts })}
          {nextTry && (
            <>
              {` · ${t("jobs.nextTry")} `}
              <Instant at={nextTry} />
            </>
          )}
        </p>
      </div>
      <div className="flex items-center gap-1">
        <Actions about={{ jobId: `${id}` }}>
          <ActionButton intent="retry">{t("jobs.retry")}</ActionButton>
        </Actions>
        <RemoveButton
          intent="discard"
          about={{ jobId: `${id}` }}
          title={t("jobs.discardTitle")}
          description={t("jobs.discardEffect", { name: title })}
          submit={t("jobs.discard")}
        />
      </div>
    </li>
  );
}
