import type { SerializeFrom } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { PageHeader } from "~/components/page-header";
import { Section } from "~/components/section";
import { ContactSearch, ContactLinks } from "~/features/contacts/components/contact-picker";
import { pickContacts } from "~/features/contacts/list-contacts.server";
import { listPathOf } from "~/features/contacts/list-path";
import { mergePath } from "~/features/lifecycle/components/duplicate-pair";
import { MergeForm } from "~/features/lifecycle/components/merge-form";
import { compareContacts } from "~/features/lifecycle/duplicates/compare.server";
import { mergeContacts } from "~/features/lifecycle/duplicates/merge-contacts.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle<SerializeFrom<typeof loader>> = {
  title: "merge",
  listedUnder: ({ comparison }) => listPathOf(comparison.target),
  i18n: ["lifecycle", "contacts"],
};

export const loader = loadPage("staff", { comparison: compareContacts, candidates: pickContacts });

export const action = submitForm("staff", {
  merge: intent(mergeContacts, { notice: "lifecycle.merged", goTo: ({ id }) => `/admin/customers/${id}` }),
});

export default function Merge() {
  const { t } = useTranslation(["lifecycle", "common"]);
  const { comparison, candidates } = useLoaderData<typeof loader>();
  const { target, source } = comparison;
  const others = candidates.filter(({ id }) => id !== target.id);

  return (
    <div className="grid w-full max-w-4xl grid-cols-1 gap-4">
      <PageHeader
        title={t("common:titles.merge")}
        lead={source && t("merge.help")}
        back={{ to: `/admin/customers/${target.id}`, label: target.name }}
      />
      {source ? (
        <MergeForm {...comparison} source={source} />
      ) : (
        <Section title={t("merge.pick", { name: target.name })}>
          <ContactSearch />
          <ContactLinks contacts={others} linkTo={(id) => mergePath(target.id, id)} />
        </Section>
      )}
    </div>
  );
}
