import { useTranslation } from "react-i18next";
import { Thread } from "~/features/chats/components/thread/thread";
import type { Thread as ThreadData } from "~/features/chats/get-chat.server";
import { PaperList } from "~/features/proceedings/components/paper-list";
import type { StepView } from "~/features/proceedings/step-views.server";
import { DocumentItem } from "./document-item";

const heading = "bg-muted text-muted-foreground px-4 py-2 text-sm font-medium";

export function StepDetail({ step, thread }: { step: StepView; thread: ThreadData }) {
  const { t } = useTranslation("portal");
  const documents =
    step.status === "skipped" ? [] : step.documents.filter(({ status }) => status !== "waived");
  return (
    <>
      {documents.length > 0 && <h3 className={heading}>{t("step.documents")}</h3>}
      <ul className="divide-y">
        {documents.map((document) => (
          <DocumentItem key={document.id} document={document} />
        ))}
      </ul>
      {step.papers.length > 0 && <h3 className={heading}>{t("step.papers")}</h3>}
      <PaperList papers={step.papers} />
      <h3 id="chat" className={heading}>
        {t("step.chat")}
      </h3>
      <Thread key={thread.id} thread={thread} className="max-h-[60dvh]" />
    </>
  );
}
