import { Link2, Plus, UserRoundPlus } from "lucide-react";
import { useTranslation } from "react-i18next";
import { relationKinds } from "~db/vocabulary";
import type { ResultOf } from "~/access/operation.server";
import { DayField } from "~/components/form/day-field";
import { Dialog, DialogFooter, MenuDialogLink } from "~/components/form/dialog";
import { FieldRow } from "~/components/form/field";
import { SelectField, TextField } from "~/components/form/fields";
import { Form } from "~/components/form/form";
import { RemoveButton } from "~/components/form/remove-button";
import { Card, CardHeader } from "~/components/ui/card";
import { optionsOf } from "~/components/ui/input";
import { Menu } from "~/components/ui/menu";
import { useCan } from "~/shell/root-data";
import type { listFamily } from "../family.server";
import { ContactChoices, ContactSearch, type Pickable } from "./contact-picker";
import { DuplicateWarning } from "./duplicate-warning";
import { PersonRow } from "./person-row";

type Relative = ResultOf<typeof listFamily>[number];

interface Props {
  contact: { id: string; name: string };
  family: Relative[];
  candidates: Pickable[];
}

export function FamilyCard({ contact, family, candidates, isRestricted }: Props & { isRestricted: boolean }) {
  const { t } = useTranslation(["contacts", "common"]);
  const can = useCan();
  const taken = [contact, ...family].map(({ id }) => id);

  return (
    <Card>
      <CardHeader title={t("family.title")}>
        {can("customers:update") && !isRestricted && (
          <Menu label={t("family.add")} icon={<Plus />}>
            {can("customers:create") && (
              <MenuDialogLink dialog="addRelative">
                <UserRoundPlus />
                {t("family.addNew")}
              </MenuDialogLink>
            )}
            <MenuDialogLink dialog="linkRelative">
              <Link2 />
              {t("family.linkExisting")}
            </MenuDialogLink>
          </Menu>
        )}
      </CardHeader>
      {family.length === 0 && <p className="p-4 text-muted-foreground">{t("family.empty")}</p>}
      <ul className="divide-y">
        {family.map((relative) => (
          <RelativeRow key={relative.id} relative={relative} />
        ))}
      </ul>

      <Dialog name="addRelative" title={t("family.addNew")} description={t("family.addNewHelp")}>
        <Form intent="addRelative">
          <FieldRow>
            <TextField name="firstName" label={t("fields.firstName")} required />
            <TextField name="lastName" label={t("fields.lastName")} />
            <DayField name="birthDate" label={t("fields.birthDate")} />
            <KindField />
          </FieldRow>
          <DialogFooter submit={t("common:save")} />
          <DuplicateWarning />
        </Form>
      </Dialog>
      <Dialog
        name="linkRelative"
        title={t("family.linkExisting")}
        description={t("family.linkHelp", { name: contact.name })}
      >
        <ContactSearch />
        <Form intent="linkRelative">
          <ContactChoices name="relativeId" contacts={candidates.filter(({ id }) => !taken.includes(id))} />
          <KindField />
          <DialogFooter submit={t("family.link")} />
        </Form>
      </Dialog>
    </Card>
  );
}

function KindField() {
  const { t } = useTranslation(["contacts", "common"]);
  const options = optionsOf(relationKinds, (kind) => t(`common:kinships.${kind}`));
  return (
    <SelectField name="kind" label={t("family.kind")} blank={t("common:choose")} options={options} required />
  );
}

function RelativeRow({ relative: { id, name, kinship } }: { relative: Relative }) {
  const { t } = useTranslation(["contacts", "common"]);
  return (
    <PersonRow id={id} name={name} detail={t(`common:kinships.${kinship}`)}>
      {useCan()("customers:update") && (
        <RemoveButton
          intent="unlinkRelative"
          about={{ relativeId: id }}
          title={t("family.unlinkNamed", { name })}
          description={t("family.unlinkHelp")}
          submit={t("family.unlink")}
        />
      )}
    </PersonRow>
  );
}
