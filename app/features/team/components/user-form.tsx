import { useTranslation } from "react-i18next";
import { Fact, Facts } from "~/components/facts";
import { FieldRow } from "~/components/form/field";
import { SelectField, TextField } from "~/components/form/fields";
import { Form, SubmitButton } from "~/components/form/form";
import { Alert } from "~/components/ui/alert";
import { Card, CardHeader } from "~/components/ui/card";
import type { Member } from "../list-users.server";
import { AccessFields, IdentityFields, type Grants } from "./user-fields";

export function UserForm({ user, grants }: { user: Member; grants: Grants }) {
  const { t } = useTranslation(["team", "common"]);
  // Once saved, the form starts afresh. Someone's coming and going must not do that to what is being typed.
  const saved = JSON.stringify([
    user.name,
    user.email,
    user.username,
    user.administratorId,
    user.kind,
    user.roles,
    user.groups,
  ]);
  return (
    <Card>
      <CardHeader title={t("users.account")} />
      <Form key={saved} intent="update" className="grid grid-cols-1 gap-4 p-4">
        <IdentityFields user={user} />
        <FieldRow>
          <TextField
            name="username"
            label={t("fields.username")}
            hint={t("users.hints.username")}
            initial={user.username}
          />
          {user.kind === "staff" && (
            <SelectField
              name="administratorId"
              label={t("fields.administrator")}
              blank={t("common:notSpecified")}
              options={grants.administrators}
              initial={user.administratorId}
            />
          )}
        </FieldRow>
        <AccessFields user={user} grants={grants} />
        <SubmitButton className="justify-self-end">{t("common:save")}</SubmitButton>
      </Form>
    </Card>
  );
}

/** In place of the form, for someone whom the reader may not manage. */
export function UserFacts({ user }: { user: Member }) {
  const { t } = useTranslation("team");
  return (
    <Card>
      <div className="px-4 pt-4">
        <Alert tone="info">{t("errors.userOutOfReach")}</Alert>
      </div>
      <Facts>
        <Fact label={t("fields.kind")}>
          {t(user.kind === "staff" ? "kinds.staff" : "kinds.administrator")}
        </Fact>
        <Fact label={t("fields.roles")}>{user.roles.map(({ name }) => name).join(", ")}</Fact>
        <Fact label={t("fields.groups")}>{user.groups.map(({ name }) => name).join(", ")}</Fact>
      </Facts>
    </Card>
  );
}
