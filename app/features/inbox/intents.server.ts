import { assignChat } from "~/features/chats/assign-chat.server";
import { threadIntents } from "~/features/chats/intents.server";
import { shareWithMentioned } from "~/features/chats/mentions.server";
import { cancelScheduled, scheduleMessage, sendScheduledNow } from "~/features/chats/send-later.server";
import { leaveTeamGroup, saveTeamGroup } from "~/features/chats/team-chats.server";
import { labelChat, reopenChat, resolveChat, snoozeChat } from "~/features/chats/triage.server";
import { intent } from "~/http/form.server";
import { fileAttachment } from "./file-attachment.server";

export const deskIntents = {
  ...threadIntents,
  assign: intent(assignChat, { notice: "common.saved" }),
  resolve: intent(resolveChat, { notice: "inbox.resolved" }),
  reopen: intent(reopenChat),
  snooze: intent(snoozeChat, { notice: "inbox.snoozed" }),
  label: intent(labelChat),
  schedule: intent(scheduleMessage),
  sendNow: intent(sendScheduledNow),
  unschedule: intent(cancelScheduled),
  share: intent(shareWithMentioned, { notice: "inbox.shared" }),
  file: intent(fileAttachment, { notice: "inbox.filed" }),
  saveGroup: intent(saveTeamGroup, { notice: "common.saved" }),
  leaveGroup: intent(leaveTeamGroup, { goTo: () => "/admin/chat?type=team" }),
};
