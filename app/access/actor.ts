import { forbidden, unauthenticated } from "~/platform/refusal";
import type { Authority } from "./authorities";

export interface Actor {
  userId: string;
  kind: "administrator" | "staff" | "portal";
  /** The file that a portal user may see. */
  contactId: string | null;
  administratorId: string | null;
  authorities: readonly Authority[];
  /** Only hints, which choose among wordings of the visibility rule that all give the same rows. */
  reach?: "few" | "some" | "many";
  approach?: "byRow" | "fromContacts";
}

/** What someone must be or hold. A list asks for all of its entries. */
export type Need = Authority | "signed-in" | "administrator" | "staff" | "portal" | readonly Need[];

type Holder = Pick<Actor, "kind" | "authorities">;

export const isStaff = ({ kind }: Pick<Actor, "kind">): boolean => kind !== "portal";

/** The file of a lead or a customer. */
export function ownContactId({ contactId }: Actor): string {
  if (!contactId) throw forbidden();
  return contactId;
}

export function can(actor: Holder, need: Need): boolean {
  if (typeof need !== "string") return need.every((each) => can(actor, each));
  if (need === "signed-in") return true;
  if (need === "administrator") return actor.kind === "administrator";
  if (need === "staff") return isStaff(actor);
  if (need === "portal") return !isStaff(actor);
  return actor.authorities.includes(need);
}

export function authorize(actor: Holder | null, need: Need): asserts actor {
  if (!actor) throw unauthenticated();
  if (!can(actor, need)) throw forbidden();
}
