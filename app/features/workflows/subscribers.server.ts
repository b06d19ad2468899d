import { and, eq, isNull } from "drizzle-orm";
import { notifications } from "~db/schema/notifications";
import { workflows } from "~db/schema/workflows";
import { notify } from "~/features/notifications/notify.server";
import { localize, type Language } from "~/i18n/languages";
import { defineSubscriber } from "~/platform/events/drain.server";
import { selectWorkflows } from "./records.server";
import { startOnEvents } from "./runs/start-runs.server";

/** A broken workflow fails for everyone, so one unread notice is enough. */
const tellOfFailure = defineSubscriber({
  on: ["workflow.failed"],

  async react(tx, event) {
    const link = `/admin/workflows/${event.workflowId}/runs?status=failed`;
    const [workflow] = await selectWorkflows(tx, eq(workflows.id, event.workflowId));
    const isUnread = and(
      eq(notifications.rule, "workflowFailed"),
      eq(notifications.link, link),
      isNull(notifications.readAt),
    );
    if (!workflow || (await tx.$count(notifications, isUnread)) > 0) return;

    const describe = (language: Language): string => localize(workflow.names, language);
    await notify(
      tx,
      { ...event, contactId: null },
      { rule: "workflowFailed", responsibleId: workflow.ownerId, link, describe },
    );
  },
});

export const workflowSubscribers = [startOnEvents, tellOfFailure];
