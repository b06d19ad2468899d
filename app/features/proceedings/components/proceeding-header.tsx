import { Flag, ListPlus, PackageCheck, RotateCcw } from "lucide-react";
import { useTranslation } from "react-i18next";
import { outcomes } from "~db/vocabulary";
import type { ResultOf } from "~/access/operation.server";
import { ContactLink } from "~/components/contact-link";
import { ActionButton, Actions } from "~/components/form/actions";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { ChoicesField, SelectField, TextareaField } from "~/components/form/fields";
import { PageHeader } from "~/components/page-header";
import { ButtonLink } from "~/components/ui/button";
import { optionsOf } from "~/components/ui/input";
import { StepFields } from "~/features/templates/components/step-fields";
import { useCan } from "~/shell/root-data";
import type { getProceeding } from "../get-proceeding.server";
import { OutcomeBadge } from "./marks";

export type Proceeding = ResultOf<typeof getProceeding>;

export function useCanChange({ status }: Proceeding): boolean {
  return useCan()("proceedings:update") && status === "open";
}

export function ProceedingHeader({ proceeding }: { proceeding: Proceeding }) {
  const { t } = useTranslation(["proceedings", "templates", "common"]);
  const can = useCan();
  const canChange = useCanChange(proceeding);
  const { id, name, number, contact, outcome, steps, stepsClosed, stepCount } = proceeding;
  const places = steps.map((step) => ({
    id: `${step.position}`,
    name: t("step.before", { name: step.name }),
  }));
  const lead = (
    <>
      <OutcomeBadge outcome={outcome} />
      <ContactLink contact={contact} className="min-w-0 link" />
      {t("common:progress", { done: stepsClosed, total: stepCount })}
    </>
  );

  return (
    <>
      <PageHeader
        title={`${name} #${number}`}
        lead={lead}
        back={{ to: "/admin/proceedings", label: t("common:titles.proceedings") }}
      >
        {can("documents:list") && (
          <ButtonLink to={`/admin/proceedings/${id}/filing`} variant="outline">
            <PackageCheck />
            {t("common:titles.filing")}
          </ButtonLink>
        )}
        {canChange && (
          <>
            <DialogButton dialog="addStep">
              <ListPlus />
              {t("templates:step.add")}
            </DialogButton>
            <DialogButton dialog="close" variant={stepsClosed === stepCount ? "default" : "outline"}>
              <Flag />
              {t("close.title")}
            </DialogButton>
          </>
        )}
        {outcome && can("proceedings:update") && (
          <Actions about={{ proceedingId: id }}>
            <ActionButton intent="reopen" size="default">
              <RotateCcw />
              {t("reopen")}
            </ActionButton>
          </Actions>
        )}
      </PageHeader>

      <FormDialog
        name="addStep"
        intent="addStep"
        title={t("templates:step.add")}
        description={t("step.addHelp")}
      >
        <StepFields />
        <SelectField name="position" label={t("step.where")} blank={t("step.atTheEnd")} options={places} />
      </FormDialog>
      <FormDialog
        name="close"
        intent="close"
        title={t("close.title")}
        description={t("close.help")}
        submit={t("close.title")}
      >
        <ChoicesField
          type="radio"
          name="outcome"
          label={t("close.outcome")}
          options={optionsOf(outcomes, (each) => t(`common:outcomes.${each}`))}
        />
        <TextareaField name="outcomeNote" label={t("close.note")} initial={proceeding.outcomeNote} />
      </FormDialog>
    </>
  );
}
