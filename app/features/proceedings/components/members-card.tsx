import { Plus } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Dialog, DialogButton, FormDialog } from "~/components/form/dialog";
import { ChoicesField } from "~/components/form/fields";
import { RemoveButton } from "~/components/form/remove-button";
import { ButtonLink } from "~/components/ui/button";
import { Card, CardHeader } from "~/components/ui/card";
import { PersonRow } from "~/features/contacts/components/person-row";
import { useCanChange, type Proceeding } from "./proceeding-header";

export function MembersCard({ proceeding }: { proceeding: Proceeding }) {
  const { t } = useTranslation(["proceedings", "common"]);
  const canChange = useCanChange(proceeding);
  return (
    <Card>
      <CardHeader title={t("members.title")}>
        {canChange && (
          <DialogButton dialog="addMember" variant="ghost" size="icon" aria-label={t("members.add")}>
            <Plus />
          </DialogButton>
        )}
      </CardHeader>
      <ul className="divide-y">
        <PersonRow {...proceeding.contact} detail={t("members.principal")} />
        {proceeding.members.map(({ id, name, role, isVisible }) => (
          <PersonRow key={id} id={isVisible ? id : null} name={name} detail={t(`common:kinships.${role}`)}>
            {canChange && (
              <RemoveButton
                intent="removeMember"
                about={{ relativeId: id }}
                title={t("common:removeNamed", { name })}
                description={t("members.removeHelp")}
              />
            )}
          </PersonRow>
        ))}
      </ul>
      <AddMemberDialog proceeding={proceeding} />
    </Card>
  );
}

function AddMemberDialog({ proceeding: { contact, relativesNotIncluded } }: { proceeding: Proceeding }) {
  const { t } = useTranslation(["proceedings", "common"]);
  const options = relativesNotIncluded.map((each) => ({
    ...each,
    detail: t(`common:kinships.${each.kinship}`),
  }));
  if (options.length === 0) {
    return (
      <Dialog
        name="addMember"
        title={t("members.add")}
        description={t("members.noneLeft", { name: contact.name })}
      >
        <ButtonLink to={`/admin/customers/${contact.id}`}>{t("members.goToContact")}</ButtonLink>
      </Dialog>
    );
  }
  return (
    <FormDialog
      name="addMember"
      intent="addMember"
      title={t("members.add")}
      description={t("members.addHelp")}
    >
      <ChoicesField type="radio" name="relativeId" label={t("members.who")} options={options} />
    </FormDialog>
  );
}
