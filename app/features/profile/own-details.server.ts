import { ownContactId } from "~/access/actor";
import { defineOperation, noInput } from "~/access/operation.server";
import { detailChanges } from "~/features/contacts/details.server";
import { formatPhone } from "~/features/contacts/phones.server";
import { findVisibleContact, readDetails } from "~/features/contacts/records.server";
import { editContact } from "~/features/contacts/update-contact.server";

export const getOwnDetails = defineOperation({
  needs: "portal",
  input: noInput,

  async run({ db, actor }) {
    const contact = await findVisibleContact(db, actor, ownContactId(actor));
    const { firstName, lastName, birthDate, address, city, phones } = await readDetails(db, contact);
    return {
      firstName,
      lastName,
      birthDate,
      address,
      city,
      phone: phones[0] ? formatPhone(phones[0]) : null,
    };
  },
});

/** The change shows on the contact's timeline, old value and new, like any that staff make. */
export const updateOwnDetails = defineOperation({
  needs: "portal",
  input: detailChanges.pick({
    firstName: true,
    lastName: true,
    birthDate: true,
    address: true,
    city: true,
    phone: true,
  }),
  run: async (context, changes) => void (await editContact(context, ownContactId(context.actor), changes)),
});
