import { useTranslation } from "react-i18next";
import { PageHeader } from "~/components/page-header";
import { Card } from "~/components/ui/card";
import { Thread } from "~/features/chats/components/thread/thread";
import { useLiveChats, useLiveReads } from "~/features/chats/components/use-live-chats";
import { threadIntents } from "~/features/chats/intents.server";
import { listChats } from "~/features/chats/list-chats.server";
import { ChatLinks } from "~/features/portal/components/chat-links";
import { getGeneralThread } from "~/features/portal/own-chats.server";
import { submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import { useLiveData } from "~/live/use-live-data";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "messages", i18n: ["portal", "chats"] };

export const loader = loadPage("portal", { thread: getGeneralThread, chats: listChats });

export const action = submitForm("portal", threadIntents);

export default function Messages() {
  const { t } = useTranslation(["portal", "common"]);
  const page = useLiveData<typeof loader>();
  const { thread, chats } = page.data;
  useLiveChats(page, (chat) => ({ thread: chat.step === null, chats: chat.step !== null }));
  useLiveReads(page, "thread", thread.id);

  return (
    <>
      <PageHeader title={t("common:titles.messages")} />
      <ChatLinks title={t("chats.ofSteps")} chats={chats.content.filter(({ step }) => step)} />
      <Card className="overflow-hidden">
        <h2 className="border-b px-4 py-3 font-semibold">{t("chats.general")}</h2>
        <Thread thread={thread} className="max-h-[45dvh] sm:max-h-[60dvh]" />
      </Card>
    </>
  );
}
