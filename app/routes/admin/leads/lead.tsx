import { useLoaderData } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import type { Unchecked } from "~/access/operation.server";
import { ChoicesField, SelectField, TextField } from "~/components/form/fields";
import { Form, SubmitButton } from "~/components/form/form";
import { PageHeader } from "~/components/page-header";
import { Section } from "~/components/section";
import { getContactProfile } from "~/features/contacts/get-contact.server";
import { listSources, listStages } from "~/features/leads/list-leads.server";
import { moveLead, setLeadSource } from "~/features/leads/move-lead.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import { toLocalPath } from "~/platform/local-path";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "leads", i18n: ["leads", "contacts"] };

export const loader = loadPage("customers:update", {
  contact: getContactProfile,
  stages: listStages,
  sources: listSources,
});

const goTo = (_done: unknown, { returnTo, contactId }: Unchecked): string =>
  toLocalPath(returnTo) ?? `/admin/customers/${String(contactId)}`;

export const action = submitForm("staff", {
  move: intent(moveLead, { notice: "leads.moved", goTo }),
  setSource: intent(setLeadSource, { notice: "common.saved", goTo }),
});

export default function Lead() {
  const { t } = useTranslation(["contacts", "leads", "common"]);
  const { contact, stages, sources } = useLoaderData<typeof loader>();
  const { stage, lostReason, source } = contact.pipeline;
  const isLead = contact.type === "lead";
  const save = <SubmitButton className="justify-self-end">{t("common:save")}</SubmitButton>;

  return (
    <div key={contact.id} className="grid w-full max-w-xl grid-cols-1 gap-4">
      <PageHeader
        title={t("leads:standing")}
        back={{ to: `/admin/customers/${contact.id}`, label: contact.name }}
      />
      {isLead && stages.length > 0 && (
        <Section title={t("pipeline.stage")}>
          <Form intent="move">
            <ChoicesField
              type="radio"
              name="stageId"
              label={t("leads:moveTo")}
              options={stages}
              initial={stage ? [stage.id] : []}
            />
            {stages.some(({ kind }) => kind === "lost") && (
              <TextField
                name="lostReason"
                label={t("pipeline.lostReason")}
                hint={t("leads:reasonHint")}
                initial={lostReason}
              />
            )}
            {save}
          </Form>
        </Section>
      )}
      <Section title={t("pipeline.source")}>
        <Form intent="setSource">
          <SelectField
            name="sourceId"
            label={t("leads:cameBy")}
            blank={t("common:notSpecified")}
            options={sources.filter(({ id, isRetired }) => !isRetired || id === source?.id)}
            initial={source?.id}
          />
          {save}
        </Form>
      </Section>
    </div>
  );
}
