import { useLoaderData } from "@remix-run/react";
import { assignChat, listChatAssignees } from "~/features/chats/assign-chat.server";
import { Thread } from "~/features/chats/components/thread";
import { ThreadHeader } from "~/features/chats/components/thread-header";
import { useInboxSearch } from "~/features/chats/components/use-inbox-search";
import { getThread } from "~/features/chats/get-chat.server";
import { threadIntents } from "~/features/chats/intents.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage, whenShown } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { i18n: ["team"] };

export const loader = loadPage("staff", {
  thread: getThread,
  assignees: whenShown("dialog", "assign", listChatAssignees),
});

export const action = submitForm("staff", {
  ...threadIntents,
  assign: intent(assignChat, { notice: "common.saved" }),
});

export default function OpenChat() {
  const { thread, assignees } = useLoaderData<typeof loader>();
  return (
    <>
      <ThreadHeader chat={thread} listUrl={`/admin/chat${useInboxSearch()}`} assignees={assignees} />
      <Thread key={thread.id} thread={thread} />
    </>
  );
}
