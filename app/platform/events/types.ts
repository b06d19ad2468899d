import type { Day } from "../days";

type InFile<Data = unknown> = { contactId: string } & Data;
type OfProceeding<Data = unknown> = InFile<{ proceedingId: string } & Data>;
type OfStep<Data = unknown> = OfProceeding<{ stepId: string } & Data>;
type OfDocument<Data = unknown> = InFile<{ documentId: string } & Data>;
type OfChat = InFile<{ chatId: string }>;
type OfTask = { contactId: string | null; taskId: string };
type OfMeeting = { contactId: string | null; meetingId: string };
type OfContract<Data = unknown> = InFile<{ contractId: string } & Data>;
type OfPayment = OfContract<{ paymentId: string }>;

/** Everything that can happen, and what is kept about it. Events are permanent: ids and codes only. */
interface EventData {
  "user.created": { userId: string };
  "user.signedIn": { userId: string };
  "user.signedOut": { userId: string };
  "user.passwordSet": { userId: string };
  "user.profileChanged": { userId: string };
  "user.locked": { userId: string };
  "user.unlocked": { userId: string };
  "user.deviceSignedOut": { userId: string };
  "user.twoFactorEnabled": { userId: string };
  "user.twoFactorRemoved": { userId: string };
  "user.recoveryCodesRenewed": { userId: string };
  "user.recoveryCodeUsed": { userId: string };
  "user.googleLinked": { userId: string };
  "user.googleUnlinked": { userId: string };
  "user.tokenCreated": { userId: string };
  "user.tokenRevoked": { userId: string };
  "user.recovered": { userId: string };
  "user.invited": { userId: string };
  "user.invitedAgain": { userId: string };
  "user.changed": { userId: string };
  "user.deactivated": { userId: string };
  "user.reactivated": { userId: string };
  "user.workHandedOver": { userId: string; colleagueId: string };

  "role.created": { roleId: string };
  "role.changed": { roleId: string };
  "role.deleted": { roleId: string };
  "group.created": { groupId: string };
  "group.changed": { groupId: string };
  "group.deleted": { groupId: string };

  "firm.changed": unknown;
  "firm.holidayAdded": { dueOn: Day };
  "firm.holidayRemoved": { dueOn: Day };
  "firm.jobsRetried": object;
  "firm.jobDiscarded": object;
  "firm.backupRequested": object;
  "firm.backupFailed": { how: "failed" | "damaged" };
  "mail.linkViewed": { mailId: string; contactId: string | null };
  "mail.resent": { mailId: string; contactId: string | null };

  "contact.created": InFile;
  "contact.updated": InFile;
  "contact.assigned": InFile<{ userId: string }>;
  "contact.unassigned": InFile;
  "contact.handedOver": InFile<{ userId: string; colleagueId: string }>;
  "contact.shared": InFile<{ groupId: string }>;
  "contact.unshared": InFile<{ groupId: string }>;
  "contact.archived": InFile;
  "contact.restored": InFile;
  "contact.invited": InFile;
  "contact.signedUp": InFile;
  "contact.routed": InFile<{ userId: string }>;
  "contact.inquired": InFile<{ inquiryId: string }>;
  "contact.staged": InFile<{ stageId: string }>;
  "contact.sourceSet": InFile<{ sourceId: string }>;
  "contact.sourceCleared": InFile;
  "contact.converted": InFile;
  "contact.accessMoved": InFile;
  "contact.consentGiven": InFile<{ consent: string }>;
  "contact.consentWithdrawn": InFile<{ consent: string }>;
  "contact.noted": InFile<{ noteId: string }>;
  "contact.noteDeleted": InFile;
  "contact.linked": InFile<{ relativeId: string }>;
  "contact.unlinked": InFile<{ relativeId: string }>;
  "contact.merged": InFile;
  "contact.restricted": InFile;
  "contact.unrestricted": InFile;
  "contact.erased": InFile;
  "contact.mailed": InFile<{ mailId: string }>;
  "contact.mailFiled": InFile<{ filedMailId: string }>;
  "contact.mailUnfiled": InFile;

  "import.started": { importId: string };
  "import.finished": { importId: string };
  "import.undone": { importId: string };
  "export.listDownloaded": { listName: string; total: number };
  "export.fileDownloaded": InFile;
  "export.filingDownloaded": OfProceeding;

  "inquiry.received": { inquiryId: string };
  "inquiry.assigned": { inquiryId: string; userId: string };
  "inquiry.unassigned": { inquiryId: string };
  "inquiry.handedOver": { inquiryId: string; userId: string; colleagueId: string };
  "inquiry.replied": { inquiryId: string };
  "inquiry.markedAnswered": { inquiryId: string };
  "inquiry.markedSpam": { inquiryId: string };
  "inquiry.reopened": { inquiryId: string };

  "pipeline.stageSaved": { stageId: string };
  "pipeline.stageDeleted": { title: string };
  "pipeline.sourceSaved": { sourceId: string };

  "template.changed": { templateId: string };
  "documentType.changed": { typeId: string };

  "form.listSaved": { listId: string };
  "form.categorySaved": { categoryId: string };
  "form.questionSaved": { questionId: string };
  "form.ratingGroupSaved": { ratingGroupId: string };
  "form.passMarkSaved": unknown;
  "form.moduleSaved": { moduleId: string };
  "form.deleted": { title: string };

  "answers.stepSaved": InFile<{ ratingGroupId: string }>;
  "answers.scored": InFile<{ total: number; verdict: string }>;
  "answers.moduleSaved": InFile<{ moduleId: string }>;
  "answers.entryRemoved": InFile<{ moduleId: string }>;

  "proceeding.opened": OfProceeding;
  "proceeding.fileNumberSet": OfProceeding;
  "proceeding.memberAdded": OfProceeding<{ relativeId: string }>;
  "proceeding.memberRemoved": OfProceeding<{ relativeId: string }>;
  "proceeding.deadlineAdded": OfProceeding<{ dueOn: Day }>;
  "proceeding.deadlineMet": OfProceeding<{ dueOn: Day }>;
  "proceeding.deadlineRemoved": OfProceeding<{ dueOn: Day }>;
  "proceeding.deadlineNear": OfProceeding<{ deadlineId: string; dueOn: Day }>;
  "proceeding.filingDaySet": OfProceeding;
  "proceeding.closed": OfProceeding<{ outcome: string }>;
  "proceeding.reopened": OfProceeding;

  "step.added": OfStep;
  "step.planned": OfStep;
  "step.started": OfStep;
  "step.completed": OfStep;
  "step.overridden": OfStep;
  "step.skipped": OfStep;
  "step.reopened": OfStep;
  "step.paperAttached": OfStep<{ paperId: string }>;
  "step.paperRemoved": OfStep<{ paperId: string }>;

  "document.requested": OfDocument;
  "document.reused": OfDocument;
  "document.uploaded": OfDocument<{ version: number }>;
  "document.approved": OfDocument<{ version: number }>;
  "document.rejected": OfDocument<{ version: number }>;
  "document.waived": OfDocument;
  "document.expiring": OfDocument<{ dueOn: Day }>;
  "document.expired": OfDocument<{ dueOn: Day }>;

  "task.created": OfTask;
  "task.changed": OfTask;
  "task.assigned": OfTask & { userId: string };
  "task.completed": OfTask;
  "task.reopened": OfTask;
  "task.deleted": OfTask;
  "task.reminded": OfTask;

  "meeting.scheduled": OfMeeting;
  "meeting.changed": OfMeeting;
  "meeting.joined": OfMeeting & { userId: string };
  "meeting.moved": OfMeeting;
  "meeting.cancelled": OfMeeting;
  "meeting.held": OfMeeting;
  "meeting.missed": OfMeeting;
  "meeting.reminded": OfMeeting;
  "user.bookingChanged": { userId: string };
  "user.feedCreated": { userId: string };
  "user.feedRevoked": { userId: string };

  "catalogue.categorySaved": { productCategoryId: string };
  "catalogue.productSaved": { productId: string };
  "catalogue.wordingSaved": { contractTemplateId: string };
  "catalogue.deleted": { title: string };

  "contract.drafted": OfContract;
  "contract.discarded": OfContract;
  "contract.sent": OfContract;
  "contract.accepted": OfContract;
  "contract.signedOnPaper": OfContract;
  "contract.rescheduled": OfContract;
  "contract.completed": OfContract;
  "contract.cancelled": OfContract;

  "payment.recorded": OfPayment;
  "payment.refunded": OfPayment;
  "payment.proofUploaded": OfContract<{ proofId: string }>;
  "payment.proofRejected": OfContract<{ proofId: string }>;
  "payment.unmatched": OfContract;

  "chat.assigned": OfChat;
  "chat.resolved": OfChat;
  "chat.snoozed": OfChat;
  "chat.reopened": OfChat;
  "chat.woke": OfChat;
  "chat.moved": OfChat;
  "chat.numberConfirmed": OfChat;
  "chat.numberDisowned": OfChat;
  "chat.optedOut": OfChat;
  "chat.optedIn": OfChat;
  "chat.noticesOn": OfChat;
  "chat.noticesOff": OfChat;
  "chat.notSent": { contactId: string | null; chatId: string; userId?: string };
  "chat.groupChanged": { chatId: string };
  "firm.replySaved": { title: string };
  "firm.replyDeleted": { title: string };
  "firm.whatsappChanged": unknown;
  "firm.whatsappFailed": { code: number };

  "mail.templateSaved": { mailTemplateId: string };
  "mail.templateDeleted": { title: string };
  "mail.wordingChanged": { systemMail: string };
  "mail.wordingRestored": { systemMail: string };

  "workflow.saved": { workflowId: string };
  "workflow.switchedOn": { workflowId: string };
  "workflow.switchedOff": { workflowId: string };
  "workflow.notified": { contactId: string | null; workflowId: string };
  "workflow.failed": { contactId: string | null; workflowId: string };
  "workflow.retried": { workflowId: string };
  "workflow.deleted": { workflowId: string };

  "campaign.saved": { campaignId: string };
  "campaign.launched": { campaignId: string };
  "campaign.paused": { campaignId: string };
  "campaign.resumed": { campaignId: string };
  "campaign.cancelled": { campaignId: string };
  "campaign.finished": { campaignId: string };
  "campaign.deleted": { title: string };
  "outreach.rulesChanged": unknown;
  "outreach.suppressed": { total: number };
  "outreach.unsuppressed": unknown;

  "watch.saved": { watchId: string };
  "watch.paused": { watchId: string };
  "watch.resumed": { watchId: string };
  "watch.changed": { watchId: string; snapshotId: string };
  "watch.broke": { watchId: string };
  "watch.recovered": { watchId: string };
  "watch.deleted": { title: string };

  "workspace.noteReminded": unknown;
  "workspace.boardShared": { userId: string };
  "workspace.todoAssigned": { userId: string };

  "file.viewed": InFile<{ fileId: string }>;
  "file.downloaded": InFile<{ fileId: string }>;
}

export type EventType = keyof EventData;

type FamilyOf<Type> = Type extends `${infer Family}.${string}` ? Family : never;
export type EventFamily = FamilyOf<EventType>;

export type EventOf<Type extends EventType> = { [Each in Type]: { type: Each } & EventData[Each] }[Type];

export type RecordedEvent<Type extends EventType> = EventOf<Type> & {
  id: number;
  actorId: string | null;
  data: Record<string, string | number>;
  /** For what a workflow did: what had set it off. */
  cause: string | null;
  at: Date;
};

/** One field of an edit. */
export interface Change {
  field: string;
  before: string | null;
  after: string | null;
}
