import { useTranslation } from "react-i18next";
import { Dialog, FormDialog } from "~/components/form/dialog";
import { ChoicesField, SelectField } from "~/components/form/fields";
import type { Option } from "~/components/ui/input";
import { useColleagueOption, type Colleague } from "~/features/team/components/presence";
import type { ContactProfile } from "./contact-header";

export function AssignContactDialog({ contact, staff }: { contact: ContactProfile; staff: Colleague[] }) {
  const toOption = useColleagueOption();
  const { t } = useTranslation(["contacts", "common"]);
  return (
    <FormDialog
      name="assign"
      intent="assign"
      title={t("assign.title", { name: contact.name })}
      description={t("assign.help")}
    >
      <SelectField
        name="assignedTo"
        label={t("common:assignee")}
        blank={t("common:unassigned")}
        options={staff.map(toOption)}
        initial={contact.assignedTo?.id}
      />
    </FormDialog>
  );
}

export function ShareContactDialog({ contact, groups }: { contact: ContactProfile; groups: Option[] }) {
  const { t } = useTranslation("contacts");
  const title = t("share.title", { name: contact.name });
  if (groups.length === 0) return <Dialog name="share" title={title} description={t("share.noGroups")} />;
  return (
    <FormDialog name="share" intent="share" title={title} description={t("share.help")}>
      <ChoicesField
        type="checkbox"
        name="groupIds"
        label={t("share.groups")}
        options={groups}
        initial={contact.sharedWith.map(({ id }) => id)}
      />
    </FormDialog>
  );
}

export function ArchiveContactDialog({ contact }: { contact: ContactProfile }) {
  const { t } = useTranslation("contacts");
  return (
    <FormDialog
      name="archive"
      intent="archive"
      title={t("archive.title", { name: contact.name })}
      description={t("archive.help")}
      submit={t("archive.submit")}
      isDestructive
    />
  );
}
