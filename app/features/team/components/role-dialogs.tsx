import { Trash2 } from "lucide-react";
import { useTranslation } from "react-i18next";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { ChoicesField, TextField } from "~/components/form/fields";
import { useCan } from "~/shell/root-data";
import type { Grid } from "./role-grid";

type Role = Grid["roles"][number];

/** Without a role, it makes a new one. It offers only what the reader holds. */
export function RoleDialog({ role, sections }: { role?: Role; sections: Grid["sections"] }) {
  const { t } = useTranslation("team");
  const can = useCan();
  const offered = sections
    .map((section) => ({ ...section, authorities: section.authorities.filter(({ id }) => can(id)) }))
    .filter(({ authorities }) => authorities.length > 0);

  return (
    <FormDialog
      name={`role.${role?.id ?? "new"}`}
      intent="save"
      about={role && { roleId: role.id }}
      title={role ? t("roles.edit", { name: role.name }) : t("roles.new")}
      description={t("roles.editHelp")}
    >
      <TextField name="name" label={t("fields.name")} initial={role?.name} required />
      {offered.map(({ id, name, authorities }) => (
        <ChoicesField
          key={id}
          type="checkbox"
          name="authorities"
          label={name}
          options={authorities}
          initial={role?.authorities}
        />
      ))}
      {role && (
        <DialogButton
          dialog={`delete.${role.id}`}
          variant="ghost"
          size="sm"
          className="justify-self-start text-destructive"
        >
          <Trash2 />
          {t("roles.delete", { name: role.name })}
        </DialogButton>
      )}
    </FormDialog>
  );
}

export function DeleteRoleDialog({ role: { id, name, holderCount } }: { role: Role }) {
  const { t } = useTranslation(["team", "common"]);
  return (
    <FormDialog
      name={`delete.${id}`}
      intent="delete"
      about={{ roleId: id }}
      title={t("roles.delete", { name })}
      description={
        holderCount > 0 ? t("roles.deleteHelp", { count: holderCount }) : t("common:cannotBeUndone")
      }
      submit={t("common:delete")}
      isDestructive
    />
  );
}
