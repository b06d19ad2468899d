import { z } from "zod";
import { defineOperation, today } from "~/access/operation.server";
import { pickContacts } from "~/features/contacts/list-contacts.server";
import { findVisibleContact } from "~/features/contacts/records.server";
import { listCurrencies, listProducts } from "~/features/products/products.server";
import { anyText, id, optional } from "~/platform/input/fields.server";

/** What a new contract can be made of. With `contactId`, whom it is for is already settled. */
export const getDraftChoices = defineOperation({
  needs: "contracts:update",
  input: z.object({ contactId: optional(id), find: optional(anyText(200)) }),

  async run(context, { contactId, find }) {
    const contact = contactId ? await findVisibleContact(context.db, context.actor, contactId) : null;
    return {
      contact: contact && { id: contact.id, name: contact.name },
      candidates: contact ? [] : await pickContacts(context, { find }),
      products: await listProducts(context),
      currencies: await listCurrencies(context),
      today: today(context),
    };
  },
});
