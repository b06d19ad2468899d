import { z } from "zod";
import { defineOperation } from "~/access/operation.server";
import { defineCall } from "~/http/calls/define.server";
import { listActivities } from "./activities.server";

const icons: Record<string, string> = {
  note: "pencil-square",
  proceeding: "folder",
  step: "list-bullet",
  document: "document-text",
  chat: "chat-bubble-left-right",
  answers: "clipboard-document-list",
  task: "check-circle",
  meeting: "calendar-days",
  contract: "document-check",
  payment: "banknotes",
};

const activity = z.object({
  id: z.string(),
  icon: z.string(),
  description: z.string().describe("Plain text"),
  date: z.string(),
  extraContent: z.string().nullable(),
  linkedContent: z.string().describe("The contact's name"),
  link: z.string(),
  useRouter: z.boolean(),
  olderThan: z.string().optional().describe("On the last of a page: the parameter that gives the next"),
});

export const activityCalls = [
  defineCall({
    method: "GET",
    path: "/api/pages/activities",
    summary: "What happened in the files that the caller sees, newest first",
    operation: defineOperation({
      needs: ["staff", "customers:list"],
      input: listActivities.input,
      async run(context, input) {
        const { entries, olderThan } = await listActivities(context, input);
        return entries.map(({ id, family, author, sentence, at, details, contact, link }, index) => ({
          id: String(id),
          icon: `heroicons_outline:${icons[family] ?? "user"}`,
          description: `${author} ${sentence}`,
          date: at,
          extraContent: details.join("\n") || null,
          linkedContent: contact.name,
          link: link ?? `/admin/customers/${contact.id}`,
          useRouter: true,
          ...(index === entries.length - 1 && { olderThan }),
        }));
      },
    }),
    output: z.array(activity),
  }),
];
