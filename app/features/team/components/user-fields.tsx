import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { FieldRow } from "~/components/form/field";
import { ChoicesField, TextField } from "~/components/form/fields";
import { useCan } from "~/shell/root-data";
import type { listGrants, Member } from "../list-users.server";

export type Grants = ResultOf<typeof listGrants>;

export function IdentityFields({ user }: { user?: Member }) {
  const { t } = useTranslation("team");
  return (
    <>
      <FieldRow>
        <TextField name="firstName" label={t("fields.firstName")} initial={user?.firstName} required />
        <TextField name="lastName" label={t("fields.lastName")} initial={user?.lastName} />
      </FieldRow>
      <TextField name="email" type="email" label={t("fields.email")} initial={user?.email} required />
    </>
  );
}

/** It offers only what the reader could grant. */
export function AccessFields({ user, grants }: { user?: Member; grants: Grants }) {
  const { t } = useTranslation("team");
  const kinds = (["staff", "administrator"] as const).map((id) => ({
    id,
    name: t(`kinds.${id}`),
    detail: t(`kindHints.${id}`),
  }));

  return (
    <>
      {useCan()("administrator") && (
        <ChoicesField
          type="radio"
          name="kind"
          label={t("fields.kind")}
          options={kinds}
          initial={[user?.kind ?? "staff"]}
        />
      )}
      <FieldRow>
        {(["roles", "groups"] as const).map((list) => {
          const options = grants[list].filter(({ isReached }) => isReached);
          return (
            <ChoicesField
              key={list}
              type="checkbox"
              name={list === "roles" ? "roleIds" : "groupIds"}
              label={t(`fields.${list}`)}
              hint={t(options.length > 0 ? `users.hints.${list}` : "users.nothingToGrant")}
              options={options}
              initial={user?.[list].map(({ id }) => id)}
            />
          );
        })}
      </FieldRow>
    </>
  );
}
