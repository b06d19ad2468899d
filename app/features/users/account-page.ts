import { isStaff, type Actor } from "~/access/actor";

export const accountPageOf = (actor: Pick<Actor, "kind">): string =>
  isStaff(actor) ? "/admin/profile" : "/app/account";
