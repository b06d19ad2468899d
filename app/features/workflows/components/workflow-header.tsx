import { Pencil, Power, PowerOff, Trash2 } from "lucide-react";
import { useTranslation } from "react-i18next";
import { ActionButton, Actions } from "~/components/form/actions";
import { DialogButton, FormDialog, MenuDialogLink } from "~/components/form/dialog";
import { CheckboxField } from "~/components/form/fields";
import { TranslatedField } from "~/components/form/translated-field";
import { PageHeader } from "~/components/page-header";
import { Badge } from "~/components/ui/badge";
import { Menu } from "~/components/ui/menu";
import { Tab, Tabs } from "~/components/ui/tabs";
import type { WorkflowView } from "../get-workflows.server";

const tabs = { definition: "", dryRun: "/dry-run", runs: "/runs" };
type TabName = keyof typeof tabs;

export function WorkflowHeader({ workflow, tab }: { workflow: WorkflowView; tab: TabName }) {
  const { t } = useTranslation(["workflows", "common"]);
  const { id, name, isOn, owner, sentence, runs } = workflow;
  return (
    <>
      <PageHeader
        title={name}
        back={{ to: "/admin/workflows", label: t("common:titles.workflows") }}
        lead={
          <>
            <Badge tone={isOn ? "success" : "neutral"}>{t(isOn ? "on" : "off")}</Badge>
            {owner && t("actsAs", { name: owner })}
          </>
        }
      >
        <Actions about={{ workflowId: id }}>
          {isOn ? (
            <ActionButton intent="switchOff" size="default">
              <PowerOff />
              {t("switchOff")}
            </ActionButton>
          ) : (
            <DialogButton dialog="switchOn" variant="default">
              <Power />
              {t("switchOn")}
            </DialogButton>
          )}
          <Menu label={t("common:moreActions")}>
            <MenuDialogLink dialog="rename">
              <Pencil />
              {t("rename")}
            </MenuDialogLink>
            <MenuDialogLink dialog="delete">
              <Trash2 />
              {t("common:delete")}
            </MenuDialogLink>
          </Menu>
        </Actions>
      </PageHeader>
      <p className="rounded-xl bg-primary-soft px-4 py-3 leading-relaxed">{sentence}</p>
      <Tabs label={t("tabs.label")}>
        {(Object.keys(tabs) as TabName[]).map((each) => (
          <Tab key={each} to={`/admin/workflows/${id}${tabs[each]}`} isCurrent={each === tab}>
            {t(`tabs.${each}`)}
            {each === "runs" && runs.failed > 0 && (
              <Badge tone="danger">{t("counts.failed", { count: runs.failed })}</Badge>
            )}
          </Tab>
        ))}
      </Tabs>
      <HeaderDialogs {...workflow} />
    </>
  );
}

function HeaderDialogs({ name, names, sentence, revision, runs }: WorkflowView) {
  const { t } = useTranslation(["workflows", "common"]);
  return (
    <>
      <FormDialog
        name="switchOn"
        intent="switchOn"
        title={t("switchOnNamed", { name })}
        description={t("switchOnHelp")}
        submit={t("switchOn")}
      >
        <input type="hidden" name="revision" value={revision} />
        <p>{sentence}</p>
        {runs.waiting > 0 && (
          <CheckboxField name="dropsWaiting" label={t("dropsWaiting", { count: runs.waiting })} />
        )}
      </FormDialog>
      <FormDialog name="rename" intent="renameWorkflow" title={t("rename")}>
        <TranslatedField name="names" label={t("name")} initial={names} />
      </FormDialog>
      <FormDialog
        name="delete"
        intent="deleteWorkflow"
        title={t("deleteNamed", { name })}
        description={t("deleteHelp")}
        submit={t("common:delete")}
        isDestructive
      />
    </>
  );
}
