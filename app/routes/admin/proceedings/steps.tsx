import { getProceedingAgenda } from "~/features/calendar/agenda.server";
import { AgendaCards } from "~/features/calendar/components/agenda-cards";
import { useLiveChats } from "~/features/chats/components/use-live-chats";
import { ArchivedAlert } from "~/features/contacts/components/archived-alert";
import { documentIntents } from "~/features/documents/intents.server";
import { listDocumentTypes } from "~/features/documents/types.server";
import { CaseCard } from "~/features/proceedings/components/case-card";
import { DeadlinesCard } from "~/features/proceedings/components/deadlines-card";
import { MembersCard } from "~/features/proceedings/components/members-card";
import { ProceedingHeader } from "~/features/proceedings/components/proceeding-header";
import { StepCard } from "~/features/proceedings/components/step-card";
import { addDeadline, meetDeadline, removeDeadline } from "~/features/proceedings/deadlines.server";
import { getProceeding } from "~/features/proceedings/get-proceeding.server";
import { addMember, removeMember } from "~/features/proceedings/members.server";
import { completeStep, reopenStep, skipStep, startStep } from "~/features/proceedings/move-step.server";
import { attachPaper, removePaper } from "~/features/proceedings/papers.server";
import { addStep, planStep, requestDocument } from "~/features/proceedings/plan-steps.server";
import {
  closeProceeding,
  reopenProceeding,
  setFileNumber,
} from "~/features/proceedings/update-proceeding.server";
import { taskIntents } from "~/features/tasks/intents.server";
import { getTaskForm } from "~/features/tasks/task-form.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage, whenShown } from "~/http/page.server";
import { useLiveFiles } from "~/live/use-live";
import { useLiveData } from "~/live/use-live-data";
import type { Handle } from "~/shell/root-data";
import { ReadOnly } from "~/shell/root-data";

export const handle: Handle = {
  title: "steps",
  i18n: ["proceedings", "templates", "documents", "team", "tasks", "meetings"],
};

export const loader = loadPage("staff", {
  proceeding: getProceeding,
  types: listDocumentTypes,
  agenda: getProceedingAgenda,
  taskForm: whenShown("dialog", "task", getTaskForm),
});

export const action = submitForm("staff", {
  close: intent(closeProceeding, { notice: "proceedings.closed" }),
  reopen: intent(reopenProceeding),
  setFileNumber: intent(setFileNumber, { notice: "common.saved" }),
  addMember: intent(addMember, { notice: "common.saved" }),
  removeMember: intent(removeMember),
  addDeadline: intent(addDeadline),
  meetDeadline: intent(meetDeadline),
  removeDeadline: intent(removeDeadline),
  addStep: intent(addStep, { notice: "common.saved" }),
  planStep: intent(planStep, { notice: "common.saved" }),
  startStep: intent(startStep),
  completeStep: intent(completeStep, { notice: "proceedings.stepCompleted" }),
  skipStep: intent(skipStep),
  reopenStep: intent(reopenStep),
  requestDocument: intent(requestDocument, { notice: "documents.requested" }),
  attachPaper: intent(attachPaper, { notice: "proceedings.paperAttached" }),
  removePaper: intent(removePaper),
  ...documentIntents,
  ...taskIntents,
});

export default function Steps() {
  const page = useLiveData<typeof loader>();
  const { proceeding, types, agenda, taskForm } = page.data;
  useLiveFiles(
    page,
    { proceeding: ["proceedings", "documents"], agenda: ["tasks", "meetings"] },
    proceeding.contact.id,
  );
  useLiveChats(page, (chat) => ({ proceeding: chat.contactProceeding?.id === proceeding.id }));

  return (
    <ReadOnly.Provider value={proceeding.isFrozen}>
      <ProceedingHeader proceeding={proceeding} />
      {proceeding.isFrozen && <ArchivedAlert contactId={proceeding.contact.id} />}
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_20rem]">
        <div className="grid grid-cols-1 gap-3">
          {proceeding.steps.map((step) => (
            <StepCard key={step.id} step={step} proceeding={proceeding} types={types} />
          ))}
        </div>
        <div className="grid grid-cols-1 items-start gap-3 sm:grid-cols-2 lg:grid-cols-1">
          <CaseCard proceeding={proceeding} />
          <DeadlinesCard proceeding={proceeding} />
          <AgendaCards agenda={agenda} taskForm={taskForm} />
          <MembersCard proceeding={proceeding} />
        </div>
      </div>
    </ReadOnly.Provider>
  );
}
