import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { CopyField } from "~/components/copy-field";
import { Dialog, DialogButton, DialogFooter, FormDialog } from "~/components/form/dialog";
import { Form, useFormResult } from "~/components/form/form";
import { Section } from "~/components/section";
import { DayOf } from "~/components/time";
import { Alert } from "~/components/ui/alert";
import { Badge } from "~/components/ui/badge";
import { buttonVariants } from "~/components/ui/button";
import type { createFeedLink, getFeedLink } from "../feed-link.server";

export function FeedSection({ createdAt }: ResultOf<typeof getFeedLink>) {
  const { t } = useTranslation("calendar");
  const since = createdAt && (
    <span className="pr-2">
      <Badge tone="success">
        {t("feed.since")} <DayOf at={createdAt} />
      </Badge>
    </span>
  );

  return (
    <Section title={t("feed.title")} lead={t("feed.lead")} aside={since}>
      <div className="flex flex-wrap gap-2">
        <DialogButton dialog="createFeed">{t(createdAt ? "feed.replace" : "feed.create")}</DialogButton>
        {createdAt && <DialogButton dialog="revokeFeed">{t("feed.revoke")}</DialogButton>}
      </div>
      <Dialog name="createFeed" title={t("feed.link")}>
        <Form intent="createFeed">
          <FeedSteps replaces={createdAt !== null} />
        </Form>
      </Dialog>
      <FormDialog
        name="revokeFeed"
        intent="revokeFeed"
        title={t("feed.revoke")}
        description={t("feed.revokeHelp")}
        submit={t("feed.revoke")}
        isDestructive
      />
    </Section>
  );
}

function FeedSteps({ replaces }: { replaces: boolean }) {
  const { t } = useTranslation(["calendar", "common"]);
  const created = useFormResult<ResultOf<typeof createFeedLink>>();
  if (!created) {
    return (
      <>
        <p>{t("feed.warning")}</p>
        {replaces && <Alert tone="warning">{t("feed.replaceHelp")}</Alert>}
        <DialogFooter submit={t("feed.create")} />
      </>
    );
  }
  return (
    <>
      <Alert tone="success" role="alert">
        {t("feed.ready")}
      </Alert>
      <CopyField value={created.url} label={t("feed.link")} />
      <div className="flex flex-wrap justify-end gap-2">
        <a href={created.url.replace(/^https?/, "webcal")} className={buttonVariants({ variant: "outline" })}>
          {t("feed.open")}
        </a>
        <DialogButton dialog={null}>{t("common:done")}</DialogButton>
      </div>
    </>
  );
}
