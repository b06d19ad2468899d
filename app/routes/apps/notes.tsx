import { useLoaderData, useSearchParams } from "@remix-run/react";
import { Archive, Plus, SearchX, StickyNote } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { DialogButton } from "~/components/form/dialog";
import { ClearFilters, Filters, SearchFilter, SelectFilter } from "~/components/list/filters";
import { Pager } from "~/components/list/pager";
import { PageHeader } from "~/components/page-header";
import { Card } from "~/components/ui/card";
import { Tab, Tabs } from "~/components/ui/tabs";
import { intent, submitForm } from "~/http/form.server";
import { loadPage, whenShown } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";
import { labelOptions } from "~/workspace/labels/components/label-parts";
import { LabelsButton, LabelsDialog } from "~/workspace/labels/components/labels-dialog";
import { labelIntents } from "~/workspace/labels/intents.server";
import { archiveNote, deleteNote, tickTask } from "~/workspace/notes/change-note.server";
import { NoteCard } from "~/workspace/notes/components/note-card";
import { NoteDialog } from "~/workspace/notes/components/note-dialog";
import { listNotes, openNote } from "~/workspace/notes/list-notes.server";
import { labels as noteLabels } from "~/workspace/notes/records.server";
import { saveNote } from "~/workspace/notes/save-note.server";

export const handle: Handle = { title: "notes", i18n: ["notes", "workspace"] };

export const loader = loadPage("staff", {
  notes: listNotes,
  labels: noteLabels.list,
  opened: whenShown("dialog", "note", openNote),
});

export const action = submitForm("staff", {
  saveNote: intent(saveNote),
  tickTask: intent(tickTask),
  archiveNote: intent(archiveNote),
  deleteNote: intent(deleteNote),
  ...labelIntents(noteLabels),
});

export default function Notes() {
  const { t } = useTranslation(["notes", "common"]);
  const { notes, labels, opened } = useLoaderData<typeof loader>();
  const isArchive = useSearchParams()[0].has("archived");
  return (
    <>
      <PageHeader title={t("common:titles.notes")}>
        <LabelsButton />
        <DialogButton dialog="note" variant="default">
          <Plus />
          {t("new")}
        </DialogButton>
      </PageHeader>
      <Tabs label={t("common:titles.notes")}>
        <Tab to="." isCurrent={!isArchive}>
          {t("current")}
        </Tab>
        <Tab to="?archived=true" isCurrent={isArchive}>
          {t("archived")}
        </Tab>
      </Tabs>
      <Filters keeps={["archived"]}>
        <SearchFilter label={t("search")} />
        <SelectFilter name="label" label={t("anyLabel")} options={labelOptions(labels)} />
      </Filters>
      {notes.content.length === 0 && <NoNotes />}
      <div className="columns-[17rem] gap-4">
        {notes.content.map((note) => (
          <NoteCard key={note.id} note={note} labels={labels} />
        ))}
      </div>
      {notes.totalPages > 1 && <Pager page={notes} />}
      <NoteDialog key={opened?.id} note={opened} labels={labels} />
      <LabelsDialog labels={labels} />
    </>
  );
}

function NoNotes() {
  const { t } = useTranslation(["notes", "common"]);
  const [parameters] = useSearchParams();
  if (parameters.get("q") || parameters.get("label"))
    return (
      <Card>
        <EmptyState icon={SearchX} title={t("common:noResults")}>
          <ClearFilters />
        </EmptyState>
      </Card>
    );
  return (
    <Card>
      {parameters.has("archived") ? (
        <EmptyState icon={Archive} title={t("noneArchived")} help={t("noneArchivedHelp")} />
      ) : (
        <EmptyState icon={StickyNote} title={t("none")} help={t("noneHelp")} />
      )}
    </Card>
  );
}
