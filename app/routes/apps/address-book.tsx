import { useLoaderData, useSearchParams } from "@remix-run/react";
import { BookUser, Plus } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { Filters, SearchFilter, SelectFilter } from "~/components/list/filters";
import { ListAndDetail } from "~/components/list/list-and-detail";
import { Results } from "~/components/list/results";
import { PageHeader } from "~/components/page-header";
import { ButtonLink } from "~/components/ui/button";
import { Card } from "~/components/ui/card";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";
import { deleteEntry } from "~/workspace/address-book/change-entry.server";
import { EntryCard } from "~/workspace/address-book/components/entry-card";
import { EntryForm } from "~/workspace/address-book/components/entry-form";
import { LetterList } from "~/workspace/address-book/components/letter-list";
import { listCountries } from "~/workspace/address-book/countries.server";
import { listLetters, showEntry } from "~/workspace/address-book/list-entries.server";
import { tags as addressTags } from "~/workspace/address-book/records.server";
import { submitEntry } from "~/workspace/address-book/submit-entry.server";
import { keepFilters } from "~/workspace/keep-filters";
import { labelOptions } from "~/workspace/labels/components/label-parts";
import { LabelsButton, LabelsDialog } from "~/workspace/labels/components/labels-dialog";
import { labelIntents } from "~/workspace/labels/intents.server";

export const handle: Handle = { title: "addressBook", i18n: ["addressBook", "workspace", "editor"] };

export const loader = loadPage("staff", {
  entries: listLetters,
  opened: showEntry,
  tags: addressTags.list,
  countries: listCountries,
});

const filters = ["q", "tag", "page"];

export const action = submitForm("staff", {
  submitEntry: intent(submitEntry, {
    notice: "common.saved",
    goTo: ({ id }, sent) => keepFilters(`/apps/contacts/${id}`, sent, filters),
  }),
  deleteEntry: intent(deleteEntry, { goTo: (_result, sent) => keepFilters("/apps/contacts", sent, filters) }),
  ...labelIntents(addressTags),
});

export default function AddressBook() {
  const { t } = useTranslation(["addressBook", "common"]);
  const { entries, opened, tags, countries } = useLoaderData<typeof loader>();
  const title = t("common:titles.addressBook");

  if (useSearchParams()[0].has("edit")) {
    return (
      <>
        <PageHeader title={opened?.name ?? t("new")} back={{ to: "/apps/contacts", label: title }} />
        <EntryForm key={opened?.id} entry={opened} tags={tags} countries={countries} />
      </>
    );
  }
  return (
    <>
      <PageHeader title={title} lead={t("count", { count: entries.totalElements })}>
        <LabelsButton />
        <ButtonLink to="/apps/contacts?edit=true">
          <Plus />
          {t("new")}
        </ButtonLink>
      </PageHeader>
      <ListAndDetail
        openedId={opened?.id}
        detail={opened && <EntryCard entry={opened} tags={tags} countries={countries} />}
        columns="md:grid-cols-2"
      >
        <Filters>
          <SearchFilter label={t("search")} />
          <SelectFilter name="tag" label={t("anyTag")} options={labelOptions(tags)} />
        </Filters>
        <Card className="overflow-hidden">
          <Results
            page={entries}
            empty={<EmptyState icon={BookUser} title={t("none")} help={t("noneHelp")} />}
          >
            <LetterList entries={entries} openedId={opened?.id} />
          </Results>
        </Card>
      </ListAndDetail>
      <LabelsDialog labels={tags} />
    </>
  );
}
