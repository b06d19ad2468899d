import { Link } from "@remix-run/react";
import { Plus, SquareKanban } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { PageHeader } from "~/components/page-header";
import { Instant } from "~/components/time";
import { Card } from "~/components/ui/card";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import { useLiveQueries } from "~/live/use-live";
import { useLiveData } from "~/live/use-live-data";
import { destinations } from "~/platform/live/topics";
import type { Handle } from "~/shell/root-data";
import { createBoard, listBoards } from "~/workspace/scrumboard/boards.server";
import { BoardFields, BoardIcon, Members } from "~/workspace/scrumboard/components/board-parts";

export const handle: Handle = { title: "scrumboard", i18n: ["scrumboard", "icons"] };

export const loader = loadPage("staff", { boards: listBoards });

export const action = submitForm("staff", {
  createBoard: intent(createBoard, { goTo: ({ id }) => `/apps/scrumboard/${id}` }),
});

export default function Boards() {
  const { t } = useTranslation(["scrumboard", "common"]);
  const page = useLiveData<typeof loader>();
  const { boards } = page.data;
  useLiveQueries(page, destinations.boards, () => ({ boards: true }));
  return (
    <>
      <PageHeader title={t("common:titles.scrumboard")}>
        <DialogButton dialog="new" variant="default">
          <Plus />
          {t("newBoard")}
        </DialogButton>
      </PageHeader>
      {boards.length === 0 && (
        <Card>
          <EmptyState icon={SquareKanban} title={t("none")} help={t("noneHelp")} />
        </Card>
      )}
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2 lg:grid-cols-3">
        {boards.map(({ id, title, description, icon, members, lastActivity }) => (
          <Card key={id} className="relative flex flex-col gap-3 p-4 hover:border-input">
            <h2 className="flex items-center gap-3 font-semibold">
              <BoardIcon name={icon} />
              <Link to={`/apps/scrumboard/${id}`} className="min-w-0 after:absolute after:inset-0">
                {title}
              </Link>
            </h2>
            <p className="line-clamp-3 grow text-muted-foreground">{description}</p>
            <div className="flex items-center justify-between gap-3">
              <Members members={members} />
              <Instant at={lastActivity} className="text-xs text-muted-foreground" />
            </div>
          </Card>
        ))}
      </div>
      <FormDialog name="new" intent="createBoard" title={t("newBoard")}>
        <BoardFields />
      </FormDialog>
    </>
  );
}
