import { Link } from "@remix-run/react";
import { ShieldCheck } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Avatar } from "~/components/ui/avatar";
import { Badge } from "~/components/ui/badge";
import type { Option } from "~/components/ui/input";
import { Table, TableCell, TableHead, TableRow } from "~/components/ui/table";
import type { Member } from "../list-users.server";
import { PresenceLabel } from "./presence";

const namesOf = (options: Option[]): string => options.map(({ name }) => name).join(", ");

export function UserState({ state, presence }: Pick<Member, "state" | "presence">) {
  const { t } = useTranslation("team");
  if (state === "active") return <PresenceLabel presence={presence} />;
  return <Badge tone={state === "invited" ? "warning" : "danger"}>{t(`states.${state}`)}</Badge>;
}

export function UserTable({ users }: { users: Member[] }) {
  const { t } = useTranslation("team");
  const head = (
    <>
      <TableHead>{t("fields.name")}</TableHead>
      <TableHead from="sm">{t("fields.roles")}</TableHead>
      <TableHead from="lg">{t("fields.groups")}</TableHead>
      <TableHead from="lg" className="w-36">
        {t("users.codes")}
      </TableHead>
      <TableHead className="w-32 sm:w-36">{t("users.state")}</TableHead>
    </>
  );
  return (
    <Table head={head}>
      {users.map((user) => (
        <UserRow key={user.id} user={user} />
      ))}
    </Table>
  );
}

function UserRow({ user }: { user: Member }) {
  const { t } = useTranslation("team");
  return (
    <TableRow>
      <TableCell>
        <div className="flex items-center gap-3">
          <div className="hidden sm:block">
            <Avatar name={user.name} src={user.avatar} />
          </div>
          <div className="grid min-w-0">
            <Link to={`/admin/users/${user.id}`} className="link-cover line-clamp-2 font-medium">
              {user.name}
            </Link>
            <span className="truncate text-xs text-muted-foreground">{user.email}</span>
          </div>
        </div>
      </TableCell>
      <TableCell from="sm" className="truncate">
        {user.kind === "administrator" ? (
          <Badge tone="accent">{t("kinds.administrator")}</Badge>
        ) : (
          namesOf(user.roles) || <span className="text-muted-foreground">{t("users.noRole")}</span>
        )}
      </TableCell>
      <TableCell from="lg" className="truncate">
        {namesOf(user.groups)}
      </TableCell>
      <TableCell from="lg">
        <Badge tone={user.hasTwoFactor ? "success" : "neutral"}>
          {user.hasTwoFactor && <ShieldCheck />}
          {t(user.hasTwoFactor ? "users.codesOn" : "users.codesOff")}
        </Badge>
      </TableCell>
      <TableCell>
        <UserState {...user} />
      </TableCell>
    </TableRow>
  );
}
