import { useLoaderData } from "@remix-run/react";
import { Plus, Zap } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { DialogButton } from "~/components/form/dialog";
import { EditButton } from "~/components/form/edit-button";
import { RemoveButton } from "~/components/form/remove-button";
import { PageHeader } from "~/components/page-header";
import { Card } from "~/components/ui/card";
import { ReplyDialog } from "~/features/inbox/components/reply-dialog";
import { deleteReply, listSavedReplies, saveReply } from "~/features/inbox/saved-replies.server";
import { isVariable } from "~/features/inbox/variables";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import { fillText } from "~/platform/variables";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "savedReplies", i18n: ["inbox"] };

export const loader = loadPage("staff", { replies: listSavedReplies });

export const action = submitForm("staff", {
  save: intent(saveReply, { notice: "common.saved" }),
  delete: intent(deleteReply),
});

export default function SavedReplies() {
  const { t } = useTranslation(["inbox", "common"]);
  const { replies } = useLoaderData<typeof loader>();
  const nameVariable = (name: string): string => `[${isVariable(name) ? t(`variables.${name}`) : name}]`;

  return (
    <>
      <PageHeader
        title={t("common:titles.savedReplies")}
        lead={t("replies.lead")}
        back={{ to: "/admin/chat", label: t("common:titles.chat") }}
      >
        <DialogButton dialog="reply.new" variant="default">
          <Plus />
          {t("replies.new")}
        </DialogButton>
      </PageHeader>
      <Card>
        {replies.length === 0 && (
          <EmptyState icon={Zap} title={t("replies.empty")} help={t("replies.emptyHelp")} />
        )}
        <ul className="divide-y">
          {replies.map((reply) => (
            <li key={reply.id} className="flex items-start py-3 pr-2 pl-4">
              <div className="grid min-w-0 grow grid-cols-1 gap-0.5">
                <h2 className="font-medium">{reply.name}</h2>
                <p className="whitespace-pre-line text-muted-foreground">
                  {fillText(reply.body, nameVariable)}
                </p>
              </div>
              <EditButton dialog={`reply.${reply.id}`} name={reply.name} />
              <RemoveButton
                intent="delete"
                about={{ replyId: reply.id }}
                title={t("common:removeNamed", { name: reply.name })}
              />
              <ReplyDialog reply={reply} />
            </li>
          ))}
        </ul>
      </Card>
      <ReplyDialog />
    </>
  );
}
