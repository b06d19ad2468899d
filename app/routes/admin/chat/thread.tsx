import { useSearchParams } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { DialogButton } from "~/components/form/dialog";
import { cn } from "~/components/ui/cn";
import { Thread } from "~/features/chats/components/thread/thread";
import { useLiveChats, useLiveReads } from "~/features/chats/components/use-live-chats";
import { getThread } from "~/features/chats/get-chat.server";
import { listScheduled } from "~/features/chats/send-later.server";
import { listChatColleagues } from "~/features/chats/team-chats.server";
import { ArchivedAlert } from "~/features/contacts/components/archived-alert";
import { ChatHeader } from "~/features/inbox/components/chat-header";
import { ContactCard } from "~/features/inbox/components/contact-card";
import { FilingButton, FilingDialog } from "~/features/inbox/components/filing";
import { MentionOffers } from "~/features/inbox/components/mention-offers";
import { ScheduledList } from "~/features/inbox/components/scheduled-list";
import { GroupDialogs } from "~/features/inbox/components/team-dialogs";
import { TriageDialogs } from "~/features/inbox/components/triage-dialogs";
import { listFilingPlaces } from "~/features/inbox/file-attachment.server";
import { getDesk, listChatLabels } from "~/features/inbox/get-inbox.server";
import { deskIntents } from "~/features/inbox/intents.server";
import {
  ConfirmNumberDialog,
  LineCard,
  OwnerQuestion,
  RetryButton,
} from "~/features/whatsapp/components/line-parts";
import { TemplateDialog } from "~/features/whatsapp/components/template-dialog";
import { lineIntents } from "~/features/whatsapp/intents.server";
import { getLine } from "~/features/whatsapp/line.server";
import { offerTemplates } from "~/features/whatsapp/templates/send-template.server";
import { submitForm } from "~/http/form.server";
import { loadPage, whenShown } from "~/http/page.server";
import { useLiveFiles } from "~/live/use-live";
import { useLiveData } from "~/live/use-live-data";
import type { Handle } from "~/shell/root-data";
import { ReadOnly } from "~/shell/root-data";

export const handle: Handle = { i18n: ["whatsapp"] };

export const loader = loadPage("staff", {
  thread: getThread,
  desk: getDesk,
  line: getLine,
  scheduled: listScheduled,
  labels: whenShown("dialog", "labels", listChatLabels),
  places: whenShown("dialog", "file", listFilingPlaces),
  templates: whenShown("dialog", "template", offerTemplates),
  colleagues: whenShown("dialog", "group", listChatColleagues),
});

export const action = submitForm("staff", { ...deskIntents, ...lineIntents });

/** The thread and the contact's card stand side by side, and take turns on a narrower screen. */
export default function OpenChat() {
  const { t } = useTranslation(["chats", "inbox"]);
  const page = useLiveData<typeof loader>();
  const { thread, desk, line, scheduled, ...shown } = page.data;
  const showsCard = useSearchParams()[0].get("pane") === "card" && desk;
  useLiveFiles(
    page,
    { desk: ["documents", "proceedings", "contracts"], places: ["documents", "proceedings"] },
    thread.contact?.id ?? thread.id,
  );
  useLiveChats(page, (chat) =>
    chat.id === thread.id
      ? { thread: true, line: true, scheduled: true, desk: chat.contact?.id !== thread.contact?.id }
      : {},
  );
  useLiveReads(page, "thread", thread.id);

  return (
    <>
      <div className={cn("flex min-w-0 grow flex-col", showsCard && "max-xl:hidden")}>
        <ChatHeader chat={thread} />
        {line && desk && <OwnerQuestion line={line} contact={desk.contact} />}
        <ReadOnly.Provider value={desk?.contact.isArchived ?? false}>
          <Thread
            key={thread.id}
            thread={thread}
            replies={desk?.replies ?? undefined}
            colleagues={desk?.colleagues}
            canSchedule
            takesFocus
            aboveComposer={<ScheduledList scheduled={scheduled} />}
            templateButton={
              <DialogButton dialog="template" size="sm">
                {t("template")}
              </DialogButton>
            }
            under={(message) => (
              <>
                <FilingButton message={message} />
                <RetryButton message={message} />
                <MentionOffers message={message} colleagues={desk?.colleagues ?? []} />
              </>
            )}
          />
        </ReadOnly.Provider>
        {desk?.contact.isArchived && (
          <div className="p-3">
            <ArchivedAlert contactId={desk.contact.id} />
          </div>
        )}
      </div>
      {desk && (
        <aside
          aria-label={t("inbox:card.title")}
          className={cn(
            "w-full overflow-y-auto xl:w-66 xl:shrink-0 xl:border-l",
            !showsCard && "max-xl:hidden",
          )}
        >
          <ContactCard chat={thread} desk={desk}>
            {line && <LineCard line={line} />}
          </ContactCard>
        </aside>
      )}

      {desk && <TriageDialogs chat={thread} colleagues={desk.colleagues} labels={shown.labels ?? []} />}
      {thread.name && <GroupDialogs chat={thread} colleagues={shown.colleagues ?? []} />}
      {line && desk && <ConfirmNumberDialog line={line} name={desk.contact.name} />}
      {shown.places && <FilingDialog places={shown.places} />}
      {shown.templates && <TemplateDialog templates={shown.templates} />}
    </>
  );
}
