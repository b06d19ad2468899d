import { Link, useLocation } from "@remix-run/react";
import { Plus } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Dialog, DialogButton } from "~/components/form/dialog";
import { ExportMenu } from "~/components/list/export-menu";
import { SelectFilter } from "~/components/list/filters";
import { PageHeader } from "~/components/page-header";
import { optionsOf } from "~/components/ui/input";
import { Tab, Tabs } from "~/components/ui/tabs";
import { ContactSearch, ContactLinks, type Pickable } from "~/features/contacts/components/contact-picker";
import { useCan } from "~/shell/root-data";

/** Above both the list and the board. `candidates` are loaded while its dialog is open. */
export function ProceedingsHeader({ candidates }: { candidates: Pickable[] | null }) {
  const { t } = useTranslation(["proceedings", "common"]);
  const can = useCan();
  const isOnBoard = useLocation().pathname.endsWith("/board");
  return (
    <>
      <PageHeader title={t("common:titles.proceedings")}>
        {!isOnBoard && <ExportMenu list="proceedings" />}
        {can(["proceedings:create", "customers:list"]) && (
          <DialogButton dialog="new" variant="default">
            <Plus />
            {t("open.title")}
          </DialogButton>
        )}
      </PageHeader>
      <Tabs label={t("common:titles.proceedings")}>
        <Tab to="/admin/proceedings" isCurrent={!isOnBoard}>
          {t("list.title")}
        </Tab>
        <Tab to="/admin/proceedings/board" isCurrent={isOnBoard}>
          {t("board.title")}
        </Tab>
      </Tabs>

      <Dialog name="new" title={t("open.title")} description={t("open.pickPrincipal")}>
        <ContactSearch />
        {candidates && (
          <ContactLinks
            contacts={candidates}
            linkTo={(id) => `/admin/customers/${id}?tab=proceedings&dialog=openProceeding`}
          />
        )}
        {can("customers:create") && (
          <Link to="/admin/customers/new" className="w-fit py-1 link">
            {t("common:titles.newContact")}
          </Link>
        )}
      </Dialog>
    </>
  );
}

export function DueFilter() {
  const { t } = useTranslation("proceedings");
  const options = optionsOf(["late", "week", "deadline"], (due) => t(`list.due.${due}`));
  return <SelectFilter name="due" label={t("list.dueOn")} options={options} />;
}
