import { validate as isUuid } from "uuid";
import { can } from "~/access/actor";
import type { Context } from "~/access/operation.server";
import { pickContacts } from "./list-contacts.server";
import { findVisibleContact } from "./records.server";

/**
 * For a form on which a contact is optional. `find` is what was typed into its search, and then the id of
 * the match that was picked. A page that is about one contact gives `contactId`, and there is no choice.
 */
export async function chooseContact(
  context: Context,
  { contactId, find }: { contactId?: string | null; find?: string | null },
) {
  const chosenId = contactId ?? (isUuid(find) ? find : null);
  const chosen = chosenId ? await findVisibleContact(context.db, context.actor, chosenId) : null;
  const isOpen = !contactId && can(context.actor, "customers:list");
  return {
    isOpen,
    chosen: chosen && { id: chosen.id, name: chosen.name },
    matches: isOpen && find && !chosen ? await pickContacts(context, { find }) : null,
  };
}
