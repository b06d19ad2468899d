import { useLoaderData } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { Form, SubmitButton } from "~/components/form/form";
import { PageHeader } from "~/components/page-header";
import { Section } from "~/components/section";
import { Tab, Tabs } from "~/components/ui/tabs";
import { AnswerFilter } from "~/features/answers/components/answer-filter";
import { getAnswerFilter } from "~/features/answers/filter.server";
import { chooseAudience, tryAudience } from "~/features/campaigns/audience.server";
import { Forecast } from "~/features/campaigns/components/tiles";
import { audienceLists, campaignPath } from "~/features/campaigns/figures";
import { ContactFilters } from "~/features/contacts/components/contact-filters";
import { listTags } from "~/features/contacts/list-contacts.server";
import { LeadFilters } from "~/features/leads/components/lead-filters";
import { listSources, listStages } from "~/features/leads/list-leads.server";
import { listGroups, listStaff } from "~/features/users/staff.server";
import { SavedViews } from "~/features/views/components/saved-views";
import { viewIntents } from "~/features/views/intents.server";
import { viewsOf } from "~/features/views/saved-views.server";
import { intent, submitForm } from "~/http/form.server";
import { ifAllowed, loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = {
  title: "campaigns",
  i18n: ["campaigns", "outreach", "contacts", "leads", "modules"],
};

export const loader = loadPage("campaigns:manage", {
  audience: tryAudience,
  customers: viewsOf("customers"),
  leads: viewsOf("leads"),
  staff: listStaff,
  groups: listGroups,
  stages: listStages,
  sources: listSources,
  tags: listTags,
  answerFilter: ifAllowed(getAnswerFilter),
});

export const action = submitForm("campaigns:manage", {
  choose: intent(chooseAudience, { goTo: ({ campaignId }) => campaignPath(campaignId) }),
  ...viewIntents,
});

export default function Audience() {
  const { t } = useTranslation("campaigns");
  const { audience, answerFilter, ...choices } = useLoaderData<typeof loader>();
  const { id, name, list, count, isDraft } = audience;
  const ListFilters = list === "leads" ? LeadFilters : ContactFilters;

  return (
    <>
      <PageHeader title={t("audience.choose")} back={{ to: campaignPath(id), label: name }} />
      <Tabs label={t("audience.title")}>
        {audienceLists.map((each) => (
          <Tab key={each} to={`${campaignPath(id)}/audience/${each}`} isCurrent={each === list}>
            {t(`audience.lists.${each}`)}
          </Tab>
        ))}
      </Tabs>
      <ListFilters {...choices}>
        <AnswerFilter filter={answerFilter} />
      </ListFilters>
      <SavedViews list={list} views={choices[list]} />
      <div className="grid max-w-2xl grid-cols-1">
        <Section title={t("audience.title")}>
          <Forecast count={count} />
          {isDraft && (
            <Form intent="choose" startsAtTop>
              <SubmitButton className="justify-self-start">{t("audience.use")}</SubmitButton>
            </Form>
          )}
        </Section>
      </div>
    </>
  );
}
