import { Link } from "@remix-run/react";
import { Pencil } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { ChoicesField, TextField } from "~/components/form/fields";
import { RemoveButton } from "~/components/form/remove-button";
import { Avatar } from "~/components/ui/avatar";
import { Card, CardHeader } from "~/components/ui/card";
import { useActor, useCan } from "~/shell/root-data";
import type { listGroupsWithMembers } from "../groups.server";
import { PresenceLabel, type Colleague } from "./presence";

type Group = ResultOf<typeof listGroupsWithMembers>[number];

export function GroupCard({ group, staff }: { group: Group; staff: Colleague[] }) {
  const { t } = useTranslation(["team", "common"]);
  const can = useCan();
  const { id, name, members, isReached } = group;
  const contacts = t("groups.contacts", { count: group.contactCount });

  return (
    <Card aria-label={name} className="flex flex-col">
      <CardHeader title={<span className="truncate">{name}</span>}>
        {isReached && (
          <div className="flex">
            <DialogButton
              dialog={`group.${id}`}
              variant="ghost"
              size="icon"
              aria-label={t("groups.edit", { name })}
              className="text-muted-foreground"
            >
              <Pencil />
            </DialogButton>
            <RemoveButton
              intent="delete"
              about={{ groupId: id }}
              title={t("groups.delete", { name })}
              description={t("groups.deleteHelp")}
              submit={t("common:delete")}
            />
          </div>
        )}
      </CardHeader>
      <ul className="grid grow grid-cols-1 content-start gap-2 p-4">
        {members.map((member) => (
          <li key={member.id} className="flex items-center gap-2.5">
            <Avatar name={member.name} src={member.avatar} size="sm" />
            <span className="min-w-0 grow truncate">{member.name}</span>
            <PresenceLabel presence={member.presence} />
          </li>
        ))}
        {members.length === 0 && <li className="text-muted-foreground">{t("groups.noMembers")}</li>}
      </ul>
      <p className="border-t px-4 py-3 text-xs text-muted-foreground">
        {isReached && can("customers:list") ? (
          <Link to={`/admin/customers?groupId=${id}`} className="link">
            {contacts}
          </Link>
        ) : isReached ? (
          contacts
        ) : (
          t("errors.groupOutOfReach")
        )}
      </p>
      <GroupDialog group={group} staff={staff} />
    </Card>
  );
}

/** Without a group, it makes a new one. */
export function GroupDialog({ group, staff }: { group?: Group; staff: Colleague[] }) {
  const { t } = useTranslation("team");
  const { userId } = useActor();
  // Someone who does not see every contact can manage only the groups that they are in.
  const founders = useCan()("customers:all") ? [] : [userId];

  return (
    <FormDialog
      name={`group.${group?.id ?? "new"}`}
      intent="save"
      about={group && { groupId: group.id }}
      title={group ? t("groups.edit", { name: group.name }) : t("groups.new")}
    >
      <TextField name="name" label={t("fields.name")} initial={group?.name} required />
      <ChoicesField
        type="checkbox"
        name="userIds"
        label={t("groups.members")}
        options={staff.map((member) => ({ ...member, detail: t(`presence.${member.presence}`) }))}
        initial={group?.members.map(({ id }) => id) ?? founders}
      />
    </FormDialog>
  );
}
