import { eq } from "drizzle-orm";
import { only } from "~db/client.server";
import { contacts } from "~db/schema/contacts";
import { papers, proceedings, steps } from "~db/schema/proceedings";
import { notify } from "~/features/notifications/notify.server";
import { formatDay } from "~/platform/days";
import { defineSubscriber } from "~/platform/events/drain.server";
import { inOneLine } from "~/platform/one-line";

const portalLinkTo = (stepId: string): string => `/app/proceedings?step=${stepId}`;

/** A new due day is told as well as a new assignee. */
const tellStepAssignee = defineSubscriber({
  on: ["step.planned"],

  async react(tx, event) {
    const { step, contactName } = only(
      await tx
        .select({ step: steps, contactName: contacts.name })
        .from(steps)
        .innerJoin(contacts, eq(contacts.id, steps.contactId))
        .where(eq(steps.id, event.stepId)),
    );
    const { name, assignedTo, dueOn } = step;
    if (!assignedTo) return;

    await notify(tx, event, {
      rule: "stepAssigned",
      userId: assignedTo,
      link: `/admin/proceedings/${step.proceedingId}/steps`,
      describe: (_language, t) => inOneLine(name, contactName, dueOn && t("due", { day: formatDay(dueOn) })),
    });
  },
});

const tellCustomerOfStep = defineSubscriber({
  on: ["step.started"],

  async react(tx, event) {
    const { step, proceedingName } = only(
      await tx
        .select({ step: steps, proceedingName: proceedings.name })
        .from(steps)
        .innerJoin(proceedings, eq(proceedings.id, steps.proceedingId))
        .where(eq(steps.id, event.stepId)),
    );
    await notify(tx, event, {
      rule: step.position === 1 ? "proceedingOpened" : "stepStarted",
      link: portalLinkTo(step.id),
      describe: () => `${proceedingName} · ${step.name}`,
    });
  },
});

const tellCustomerOfPaper = defineSubscriber({
  on: ["step.paperAttached"],

  async react(tx, event) {
    const [paper] = await tx.select().from(papers).where(eq(papers.id, event.paperId));
    if (!paper) return;
    await notify(tx, event, {
      rule: "paperAttached",
      link: portalLinkTo(paper.stepId),
      describe: () => paper.title,
    });
  },
});

/** The outcome is left out: a refusal is not for reading on a lock screen. */
const tellCustomerOfClosing = defineSubscriber({
  on: ["proceeding.closed"],

  async react(tx, event) {
    const { name } = only(await tx.select().from(proceedings).where(eq(proceedings.id, event.proceedingId)));
    await notify(tx, event, { rule: "proceedingClosed", link: "/app/proceedings", describe: () => name });
  },
});

export const proceedingNotices = [
  tellStepAssignee,
  tellCustomerOfStep,
  tellCustomerOfPaper,
  tellCustomerOfClosing,
];
