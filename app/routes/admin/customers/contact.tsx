import type { SerializeFrom } from "@remix-run/node";
import { useSearchParams } from "@remix-run/react";
import { FolderPlus, Mail, Send } from "lucide-react";
import { useTranslation } from "react-i18next";
import { DialogButton } from "~/components/form/dialog";
import { ButtonLink } from "~/components/ui/button";
import { Tab, Tabs } from "~/components/ui/tabs";
import { getContactAgenda } from "~/features/calendar/agenda.server";
import { AgendaCards } from "~/features/calendar/components/agenda-cards";
import { ContactChats } from "~/features/chats/components/contact-chats";
import { useLiveChats } from "~/features/chats/components/use-live-chats";
import { listChats } from "~/features/chats/list-chats.server";
import { ConsentsCard } from "~/features/consents/components/consents-card";
import { listConsents, takeDownConsents } from "~/features/consents/staff-consents.server";
import { archiveContact, restoreContact } from "~/features/contacts/archive-contact.server";
import { assignContact, shareContact } from "~/features/contacts/change-access.server";
import { AccessDialog } from "~/features/contacts/components/access-dialog";
import {
  ArchiveContactDialog,
  AssignContactDialog,
  ShareContactDialog,
} from "~/features/contacts/components/contact-dialogs";
import { ContactFacts } from "~/features/contacts/components/contact-facts";
import { ContactHeader } from "~/features/contacts/components/contact-header";
import { ConvertDialog } from "~/features/contacts/components/convert-dialog";
import { FamilyCard } from "~/features/contacts/components/family-card";
import { explainAccess } from "~/features/contacts/explain-access.server";
import { addRelative, linkRelative, listFamily, unlinkRelative } from "~/features/contacts/family.server";
import { getContactProfile } from "~/features/contacts/get-contact.server";
import { pickContacts } from "~/features/contacts/list-contacts.server";
import { listPathOf } from "~/features/contacts/list-path";
import { addNote, deleteNote } from "~/features/contacts/notes.server";
import { ContactContracts } from "~/features/contracts/components/contract-list";
import { listContractsOfContact } from "~/features/contracts/list-contracts.server";
import { ContactDocuments } from "~/features/documents/components/contact-documents";
import { documentIntents } from "~/features/documents/intents.server";
import { listDocuments } from "~/features/documents/list-documents.server";
import { convertLead } from "~/features/leads/move-lead.server";
import { ErasureNotice, FileMenuItems } from "~/features/lifecycle/components/file-actions";
import { withdrawErasure } from "~/features/lifecycle/erasure/erase-contact.server";
import { ContactModules, NothingToAnswer } from "~/features/modules/components/contact-modules";
import { listModuleAnswers } from "~/features/modules/get-answers.server";
import { InviteDialog } from "~/features/portal/components/invite-dialog";
import { inviteCustomer } from "~/features/portal/invite-customer.server";
import { ContactProceedings } from "~/features/proceedings/components/contact-proceedings";
import { OpenProceedingDialog } from "~/features/proceedings/components/open-proceeding-dialog";
import { listProceedingsOfContact } from "~/features/proceedings/list-proceedings.server";
import { openProceeding } from "~/features/proceedings/open-proceeding.server";
import { getAssessment, scoreAgain } from "~/features/rating/assessments.server";
import { AssessmentCard, StepAnswers } from "~/features/rating/components/contact-registration";
import { listStepAnswers } from "~/features/rating/steps.server";
import { taskIntents } from "~/features/tasks/intents.server";
import { getTaskForm } from "~/features/tasks/task-form.server";
import { listTemplates } from "~/features/templates/get-templates.server";
import { Timeline } from "~/features/timeline/components/timeline";
import { listTimeline } from "~/features/timeline/list-timeline.server";
import { listGroups, listStaff } from "~/features/users/staff.server";
import { WriteFirst } from "~/features/whatsapp/components/write-first";
import { listWritablePhones, openLine } from "~/features/whatsapp/line.server";
import { intent, submitForm } from "~/http/form.server";
import { ifAllowed, loadPage, unlessTabIn, whenShown } from "~/http/page.server";
import { everyPart, useLiveFiles } from "~/live/use-live";
import { useLiveData } from "~/live/use-live-data";
import { useCan, type Handle } from "~/shell/root-data";
import { ReadOnly } from "~/shell/root-data";

export const handle: Handle<SerializeFrom<typeof loader>> = {
  title: "contact",
  listedUnder: ({ contact }) => listPathOf(contact),
  i18n: [
    "contacts",
    "proceedings",
    "documents",
    "contracts",
    "chats",
    "consents",
    "rating",
    "register",
    "answers",
    "modules",
    "team",
    "lifecycle",
    "tasks",
    "meetings",
  ],
};

const tabs = [
  { tab: "", title: "timeline", needs: "customers:list" },
  { tab: "proceedings", title: "proceedings", needs: "proceedings:list" },
  { tab: "documents", title: "documents", needs: "documents:list" },
  { tab: "contracts", title: "contracts", needs: "contracts:list" },
  { tab: "answers", title: "answers", needs: "answers:list" },
  { tab: "agenda", title: "agenda", needs: "tasks:list" },
  { tab: "chats", title: "chats", needs: "chats:list" },
] as const;

const namedTabs: string[] = tabs.map(({ tab }) => tab).filter(Boolean);

export const loader = loadPage("staff", {
  contact: getContactProfile,
  family: listFamily,
  consents: listConsents,
  timeline: unlessTabIn(namedTabs, listTimeline),
  proceedings: whenShown("tab", "proceedings", listProceedingsOfContact),
  documents: whenShown("tab", "documents", listDocuments),
  contracts: whenShown("tab", "contracts", listContractsOfContact),
  assessment: whenShown("tab", "answers", getAssessment),
  stepAnswers: whenShown("tab", "answers", listStepAnswers),
  file: whenShown("tab", "answers", listModuleAnswers),
  chats: whenShown("tab", "chats", listChats),
  phones: whenShown("tab", "chats", ifAllowed(listWritablePhones)),
  agenda: whenShown("tab", "agenda", getContactAgenda),
  taskForm: whenShown("dialog", "task", getTaskForm),
  staff: whenShown("dialog", "assign", listStaff),
  groups: whenShown("dialog", "share", listGroups),
  viewers: whenShown("dialog", "access", explainAccess),
  candidates: whenShown("dialog", "linkRelative", pickContacts),
  templates: whenShown("dialog", "openProceeding", listTemplates),
});

const leaveIfShutOut = ({ isStillVisible }: { isStillVisible: boolean }) =>
  isStillVisible ? null : "/admin/customers";

export const action = submitForm("staff", {
  assign: intent(assignContact, { notice: "common.saved", goTo: leaveIfShutOut }),
  share: intent(shareContact, { notice: "common.saved", goTo: leaveIfShutOut }),
  archive: intent(archiveContact, { notice: "contacts.archived" }),
  convert: intent(convertLead, { notice: "leads.converted" }),
  restore: intent(restoreContact, { notice: "contacts.restored" }),
  withdrawErasure: intent(withdrawErasure, { notice: "common.saved" }),
  takeDownConsents: intent(takeDownConsents, { notice: "common.saved" }),
  addNote: intent(addNote),
  deleteNote: intent(deleteNote),
  addRelative: intent(addRelative, { showWhen: ({ relativeId }) => !relativeId, notice: "contacts.linked" }),
  linkRelative: intent(linkRelative, { notice: "contacts.linked" }),
  unlinkRelative: intent(unlinkRelative),
  invite: intent(inviteCustomer, { showWhen: () => true }),
  openProceeding: intent(openProceeding, {
    notice: "proceedings.opened",
    goTo: ({ id }) => `/admin/proceedings/${id}/steps`,
  }),
  openLine: intent(openLine, { goTo: ({ chatId }) => `/admin/chat/${chatId}` }),
  scoreAgain: intent(scoreAgain, {
    notice: "rating.scored",
    goTo: (_done, { contactId }) => `/admin/customers/${String(contactId)}?tab=answers`,
  }),
  ...documentIntents,
  ...taskIntents,
});

const partsShown = {
  // Opening a proceeding or accepting a contract can make a customer of a lead.
  contact: ["proceedings", "contracts"],
  timeline: everyPart,
  proceedings: ["proceedings"],
  documents: ["documents", "proceedings"],
  contracts: ["contracts"],
  stepAnswers: ["proceedings"],
  file: ["proceedings"],
  agenda: ["tasks", "meetings"],
} as const;

export default function Contact() {
  const { t } = useTranslation(["contacts", "proceedings"]);
  const can = useCan();
  const page = useLiveData<typeof loader>({ skipsNull: true });
  const { contact, family, consents, ...shown } = page.data;
  const isRestricted = contact.erasure !== null;
  useLiveFiles(page, partsShown, contact.id);
  useLiveChats(page, (chat) =>
    chat.contact?.id === contact.id ? { timeline: true, chats: true, phones: true } : {},
  );

  return (
    <>
      <ContactHeader contact={contact} menuItems={<FileMenuItems contact={contact} />}>
        {can("proceedings:create") && (
          <DialogButton dialog="openProceeding" variant="default">
            <FolderPlus />
            {t("proceedings:open.title")}
          </DialogButton>
        )}
        {can("mails:send") && (contact.email ?? contact.portalAccount?.email) && (
          <ButtonLink to="mail" variant="outline">
            <Mail />
            {t("writeMail")}
          </ButtonLink>
        )}
        {can("customers:invite") && (
          <DialogButton dialog="invite">
            <Send />
            {t(contact.portalAccount ? "invite.again" : "invite.open")}
          </DialogButton>
        )}
      </ContactHeader>
      <ErasureNotice contact={contact} />

      <div key={contact.id} className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_20rem]">
        <div className="grid grid-cols-1 gap-4">
          <ContactTabs />
          {shown.timeline && <Timeline {...shown.timeline} isRestricted={isRestricted} />}
          {shown.proceedings && <ContactProceedings proceedings={shown.proceedings} />}
          <ReadOnly.Provider value={contact.archivedAt !== null}>
            {shown.documents && <ContactDocuments documents={shown.documents} />}
            {shown.contracts && <ContactContracts contactId={contact.id} contracts={shown.contracts} />}
            {shown.assessment && <AssessmentCard assessment={shown.assessment} />}
            {shown.stepAnswers && <StepAnswers contactId={contact.id} steps={shown.stepAnswers} />}
            {shown.file && <ContactModules {...shown.file} />}
          </ReadOnly.Provider>
          {shown.file?.modules.length === 0 && shown.stepAnswers?.length === 0 && !shown.assessment && (
            <NothingToAnswer />
          )}
          {shown.agenda && <AgendaCards agenda={shown.agenda} taskForm={shown.taskForm} />}
          {shown.phones && <WriteFirst phones={shown.phones} />}
          {shown.chats && <ContactChats chats={shown.chats} />}
        </div>
        <div className="grid grid-cols-1 items-start gap-4 sm:grid-cols-2 lg:grid-cols-1">
          <ContactFacts contact={contact} />
          <FamilyCard
            contact={contact}
            family={family}
            candidates={shown.candidates ?? []}
            isRestricted={isRestricted}
          />
          <ConsentsCard consents={consents} isRestricted={isRestricted} />
        </div>
      </div>

      {shown.staff && <AssignContactDialog contact={contact} staff={shown.staff} />}
      {shown.groups && <ShareContactDialog contact={contact} groups={shown.groups} />}
      {shown.viewers && <AccessDialog contactId={contact.id} viewers={shown.viewers} />}
      {shown.templates && (
        <OpenProceedingDialog name={contact.name} templates={shown.templates} family={family} />
      )}
      <ConvertDialog {...contact} />
      <ArchiveContactDialog contact={contact} />
      <InviteDialog
        name={contact.name}
        email={contact.portalAccount?.email ?? contact.email}
        hasAccount={contact.portalAccount !== null}
      />
    </>
  );
}

function ContactTabs() {
  const { t } = useTranslation("contacts");
  const can = useCan();
  const asked = useSearchParams()[0].get("tab");
  const current = namedTabs.find((tab) => tab === asked) ?? "";
  return (
    <Tabs label={t("tabs.label")}>
      {tabs
        .filter(({ tab, needs }) => can(needs) || (tab === "agenda" && can("meetings:list")))
        .map(({ tab, title }) => (
          <Tab key={tab} to={tab ? `?tab=${tab}` : "."} isCurrent={tab === current}>
            {t(`tabs.${title}`)}
          </Tab>
        ))}
    </Tabs>
  );
}
