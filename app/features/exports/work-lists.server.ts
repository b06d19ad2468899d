import { listAudit } from "~/features/audit/list-audit.server";
import { listReviewQueue } from "~/features/documents/review-queue.server";
import { listInquiries } from "~/features/inquiries/list-inquiries.server";
import { listMeetings } from "~/features/meetings/list-meetings.server";
import { listProceedings } from "~/features/proceedings/list-proceedings.server";
import { listTasks } from "~/features/tasks/list-tasks.server";
import type { WordedChange } from "~/features/timeline/word-event.server";
import { inOneLine } from "~/platform/one-line";
import { defineExport } from "./define-export.server";

const nameProceeding = (proceeding: { name: string; number: number } | null): string | null =>
  proceeding && `${proceeding.name} #${proceeding.number}`;

export const exportInquiries = defineExport({
  title: "leadInquiries",
  list: listInquiries,
  readPage: listInquiries,
  contactIdOf: (inquiry) => inquiry.contactId,
  columns: ({ t, moment }) => ({
    received: (inquiry) => moment(inquiry.createdAt),
    name: (inquiry) => inquiry.name,
    email: (inquiry) => inquiry.email,
    phone: (inquiry) => inquiry.phone,
    message: (inquiry) => inquiry.message,
    status: (inquiry) => t(`inquiries:statuses.${inquiry.status}`),
    assignee: (inquiry) => inquiry.assignee,
    source: (inquiry) => inquiry.source,
  }),
});

export const exportProceedings = defineExport({
  title: "proceedings",
  list: listProceedings,
  readPage: listProceedings,
  contactIdOf: ({ contact }) => contact.id,
  columns: ({ t, moment }) => ({
    number: ({ number }) => number,
    contact: ({ contact }) => contact.name,
    proceeding: ({ name }) => name,
    fileNumber: ({ fileNumber }) => fileNumber,
    status: ({ status }) => t(status === "open" ? "underWay" : "exports:closed"),
    outcome: ({ outcome }) => outcome && t(`outcomes.${outcome}`),
    step: ({ currentStep }) => currentStep?.name,
    dueOn: ({ currentStep }) => currentStep?.dueOn,
    assignee: ({ responsible }) => responsible?.name,
    deadline: ({ nextDeadline }) => nextDeadline?.name,
    deadlineOn: ({ nextDeadline }) => nextDeadline?.dueOn,
    created: ({ openedAt }) => moment(openedAt),
  }),
});

export const exportReviewQueue = defineExport({
  title: "documents",
  list: listReviewQueue,
  readPage: listReviewQueue,
  contactIdOf: ({ contactId }) => contactId,
  columns: ({ moment }) => ({
    received: ({ changedAt }) => moment(changedAt),
    document: ({ name }) => name,
    version: ({ version }) => version,
    holder: ({ about }) => about.name,
    contact: ({ contact }) => contact.name,
    proceeding: ({ proceeding }) => nameProceeding(proceeding),
  }),
});

export const exportTasks = defineExport({
  title: "tasks",
  list: listTasks,
  readPage: listTasks,
  contactIdOf: ({ contact }) => contact?.id,
  columns: ({ t, moment }) => ({
    title: ({ title }) => title,
    dueOn: ({ dueOn }) => dueOn,
    priority: ({ priority }) => t(`tasks:priorities.${priority}`),
    assignee: ({ responsible }) => responsible?.name,
    contact: ({ contact }) => contact?.name,
    proceeding: ({ proceeding }) => nameProceeding(proceeding),
    step: ({ step }) => step?.name,
    notes: ({ notes }) => notes,
    created: ({ createdAt }) => moment(createdAt),
    done: ({ doneAt }) => moment(doneAt),
  }),
});

export const exportMeetings = defineExport({
  title: "meetings",
  list: listMeetings,
  readPage: listMeetings,
  contactIdOf: ({ contact }) => contact?.id,
  columns: ({ t, moment }) => ({
    starts: ({ startsAt }) => moment(startsAt),
    ends: ({ endsAt }) => moment(endsAt),
    title: ({ title }) => title,
    contact: ({ contact }) => contact?.name,
    host: ({ host }) => host.name,
    attendees: ({ attendees }) => attendees.map(({ name }) => name).join(", "),
    place: ({ place, videoUrl }) => inOneLine(place, videoUrl),
    status: ({ status }) => t(`meetings:statuses.${status}`),
    notes: ({ outcomeNote }) => outcomeNote,
  }),
});

const describeChange = ({ label, before, after }: WordedChange): string =>
  [label, [before, after].filter(Boolean).join(" → ")].filter(Boolean).join(": ");

export const exportAudit = defineExport({
  title: "audit",
  list: listAudit,
  readPage: async (context, input) => (await listAudit(context, input)).page,
  contactIdOf: ({ contact }) => contact?.id,
  columns: ({ moment }) => ({
    when: ({ at }) => moment(at),
    who: ({ author }) => author,
    what: ({ sentence }) => sentence,
    contact: ({ contact }) => contact?.name,
    changes: ({ changes }) => changes.map(describeChange).join("\n"),
  }),
});
