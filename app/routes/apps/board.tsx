import { LogOut, Pencil, Plus, Trash2, Users } from "lucide-react";
import { useTranslation } from "react-i18next";
import { DialogButton, FormDialog, MenuDialogLink } from "~/components/form/dialog";
import { ChoicesField, TextField } from "~/components/form/fields";
import { PageHeader } from "~/components/page-header";
import { Menu } from "~/components/ui/menu";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import { useLiveQueries } from "~/live/use-live";
import { useLiveData } from "~/live/use-live-data";
import { destinations } from "~/platform/live/topics";
import type { Handle } from "~/shell/root-data";
import { LabelsButton, LabelsDialog } from "~/workspace/labels/components/labels-dialog";
import { labelIntents } from "~/workspace/labels/intents.server";
import { deleteBoard, describeBoard, setMembers, showBoard } from "~/workspace/scrumboard/boards.server";
import { createCard, deleteCard, moveCard, saveCard } from "~/workspace/scrumboard/cards.server";
import { BoardFields, BoardIcon, Members } from "~/workspace/scrumboard/components/board-parts";
import { CardDialog } from "~/workspace/scrumboard/components/card-dialog";
import { Columns } from "~/workspace/scrumboard/components/columns";
import { cardElementId } from "~/workspace/scrumboard/components/use-moves";
import { labels } from "~/workspace/scrumboard/labels.server";
import { createList, deleteList, moveList, updateList } from "~/workspace/scrumboard/lists.server";

export const handle: Handle = { title: "scrumboard", i18n: ["scrumboard", "workspace", "icons"] };

export const loader = loadPage("staff", { board: showBoard });

export const action = submitForm("staff", {
  describeBoard: intent(describeBoard),
  setMembers: intent(setMembers),
  deleteBoard: intent(deleteBoard, { goTo: () => "/apps/scrumboard" }),
  createList: intent(createList),
  renameList: intent(updateList),
  moveList: intent(moveList),
  deleteList: intent(deleteList),
  createCard: intent(createCard, {
    goTo: ({ id, boardId, listId }) => `/apps/scrumboard/${boardId}?whole=${listId}#${cardElementId(id)}`,
  }),
  saveCard: intent(saveCard),
  moveCard: intent(moveCard),
  deleteCard: intent(deleteCard),
  ...labelIntents(labels),
});

export default function Board() {
  const { t } = useTranslation(["scrumboard", "common"]);
  const page = useLiveData<typeof loader>();
  const { board } = page.data;
  const { id, title: name, isManager, members } = board;
  const removal = t(isManager ? "common:delete" : "leave");
  useLiveQueries(page, destinations.boards, ({ boardId }) => ({ board: boardId === id }));

  return (
    <>
      <PageHeader
        title={name}
        lead={board.description}
        picture={<BoardIcon name={board.icon} />}
        back={{ to: "/apps/scrumboard", label: t("common:titles.scrumboard") }}
      >
        <Members members={members} />
        {isManager && (
          <DialogButton dialog="members">
            <Users />
            {t("members")}
          </DialogButton>
        )}
        <LabelsButton />
        <Menu label={t("common:moreActions")}>
          <MenuDialogLink dialog="edit">
            <Pencil />
            {t("common:edit")}
          </MenuDialogLink>
          <MenuDialogLink dialog="delete">
            {isManager ? <Trash2 /> : <LogOut />}
            {removal}
          </MenuDialogLink>
        </Menu>
      </PageHeader>
      <div className="flex items-center justify-between gap-3">
        <p className="text-xs text-muted-foreground">
          {t(board.lists.length === 0 ? "noLists" : "movingHelp")}
        </p>
        <DialogButton dialog="newList" size="sm">
          <Plus />
          {t("newList")}
        </DialogButton>
      </div>
      <Columns board={board} />
      <CardDialog board={board} />
      <LabelsDialog labels={board.labels} />
      <FormDialog name="newList" intent="createList" title={t("newList")}>
        <TextField name="title" label={t("title")} />
      </FormDialog>
      <FormDialog name="edit" intent="describeBoard" title={t("common:editNamed", { name })}>
        <BoardFields board={board} />
      </FormDialog>
      <FormDialog name="members" intent="setMembers" title={t("members")} description={t("membersHelp")}>
        <ChoicesField
          type="checkbox"
          name="members"
          label={t("colleagues")}
          options={board.colleagues}
          initial={members.map((member) => member.id)}
        />
      </FormDialog>
      <FormDialog
        name="delete"
        intent="deleteBoard"
        title={t(isManager ? "deleteNamed" : "leaveNamed", { name })}
        description={t(isManager ? "deleteBoardHelp" : "leaveHelp")}
        submit={removal}
        isDestructive
      />
    </>
  );
}
