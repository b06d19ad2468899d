import { z } from "zod";
import { defineCall } from "~/http/calls/define.server";
import { enveloped } from "~/http/calls/envelope.server";
import { filterView, folderView, listFilters, listFolders } from "./folders.server";
import { addLabel, changeLabel, labelFields, listLabels, mailLabels, mailLabelView } from "./labels.server";
import { listMails, mailListView } from "./list-mails.server";
import { changeMail, getAttachment, getMail, mailChanges } from "./mails.server";
import { changeSettings, getSettings, settingsView } from "./settings.server";
import { mailView } from "./views.server";

const base = "/api/apps/mailbox";

export const mailboxCalls = [
  defineCall({
    method: "GET",
    path: `${base}/settings`,
    summary: "The caller's mailbox settings",
    operation: getSettings,
    output: settingsView,
  }),
  defineCall({
    method: "PATCH",
    path: `${base}/settings`,
    summary: "Change some mailbox settings",
    operation: changeSettings,
    body: enveloped("settings", changeSettings.input),
    output: settingsView,
  }),
  defineCall({
    method: "GET",
    path: `${base}/folders`,
    summary: "The folders. The inbox counts unread mails, drafts and spam count all, and the rest none",
    operation: listFolders,
    output: z.array(folderView),
  }),
  defineCall({
    method: "GET",
    path: `${base}/filters`,
    summary: "The mailbox's filters",
    operation: listFilters,
    output: z.array(filterView),
  }),
  defineCall({
    method: "GET",
    path: `${base}/labels`,
    summary: "The caller's mail labels, oldest first",
    operation: listLabels,
    output: z.array(mailLabelView),
  }),
  defineCall({
    method: "POST",
    path: `${base}/label`,
    summary: "Add a label. A slug that is taken gets a number",
    operation: addLabel,
    body: enveloped("label", labelFields),
    output: mailLabelView,
  }),
  defineCall({
    method: "PATCH",
    path: `${base}/label`,
    summary: "Change a label. Null if there is no such label",
    operation: changeLabel,
    body: enveloped("label", labelFields.partial(), { withId: true }),
    output: mailLabelView.nullable(),
  }),
  defineCall({
    method: "DELETE",
    path: `${base}/label`,
    summary: "Delete a label, and take it off every mail. True even if there was none",
    operation: mailLabels.remove,
    output: z.boolean(),
  }),
  defineCall({
    method: "GET",
    path: `${base}/mails`,
    summary: "Ten mails, newest first. Beyond the last page, null and that page's number",
    operation: listMails,
    output: mailListView,
  }),
  defineCall({
    method: "GET",
    path: `${base}/mail`,
    summary: "One mail, which stays unread. Null if there is no such mail",
    operation: getMail,
    output: mailView.nullable(),
  }),
  defineCall({
    method: "PATCH",
    path: `${base}/mail`,
    summary: "Mark, move or label a mail. Null if there is no such mail",
    operation: changeMail,
    body: enveloped("mail", mailChanges, { withId: true }),
    output: mailView.nullable(),
  }),
  defineCall({
    method: "GET",
    path: `${base}/attachments/{attachmentId}`,
    summary: "A file attached to one of the caller's mails",
    operation: getAttachment,
    output: "file",
  }),
];
