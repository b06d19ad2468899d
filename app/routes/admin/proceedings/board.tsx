import { FolderKanban } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { AssigneeFilter } from "~/components/list/assignee-filter";
import { Filters, SearchFilter, SelectFilter } from "~/components/list/filters";
import { Card } from "~/components/ui/card";
import { pickContacts } from "~/features/contacts/list-contacts.server";
import { Board } from "~/features/proceedings/components/board";
import { DueFilter, ProceedingsHeader } from "~/features/proceedings/components/proceedings-header";
import { getBoard } from "~/features/proceedings/get-board.server";
import { listTemplates } from "~/features/templates/get-templates.server";
import { listStaff } from "~/features/users/staff.server";
import { loadPage, whenShown } from "~/http/page.server";
import { useLiveFiles } from "~/live/use-live";
import { useLiveData } from "~/live/use-live-data";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "proceedings", i18n: ["proceedings", "contacts"] };

export const loader = loadPage("staff", {
  board: getBoard,
  templates: listTemplates,
  staff: listStaff,
  candidates: whenShown("dialog", "new", pickContacts),
});

export default function ProceedingBoard() {
  const { t } = useTranslation("proceedings");
  const page = useLiveData<typeof loader>();
  const { board, templates, staff, candidates } = page.data;
  useLiveFiles(page, { board: ["proceedings"] });

  return (
    <>
      <ProceedingsHeader candidates={candidates} />
      {board.templateId ? (
        <>
          <Filters>
            <SearchFilter label={t("list.search")} />
            <SelectFilter
              name="templateId"
              label={t("list.template")}
              options={templates}
              blank={undefined}
              defaultValue={board.templateId}
            />
            <AssigneeFilter staff={staff} />
            <DueFilter />
          </Filters>
          <Board {...board} />
        </>
      ) : (
        <Card>
          <EmptyState icon={FolderKanban} title={t("board.empty")} help={t("list.emptyHelp")} />
        </Card>
      )}
    </>
  );
}
