import { defineOperation, type Context, type ResultOf } from "~/access/operation.server";
import { describeDetail, detailToText } from "~/features/contacts/describe-detail.server";
import { getContactProfile, oneContact } from "~/features/contacts/get-contact.server";
import { id, optional } from "~/platform/input/fields.server";
import { choices, type Choice } from "./join-details";

type Profile = ResultOf<typeof getContactProfile>;

function wordChoice({ language }: Context, contact: Profile, field: Choice): string | null {
  const { assignedTo, portalAccount, details } = contact;
  if (field === "assignedTo") return assignedTo?.name ?? null;
  if (field === "account") return portalAccount?.awaitsConfirmation ? null : (portalAccount?.email ?? null);
  const text = detailToText(details[field]);
  return text && describeDetail(field, text, language);
}

const outlineOf = ({ id: contactId, name, type, createdAt, archivedAt }: Profile) => ({
  id: contactId,
  name,
  type,
  createdAt,
  isArchived: archivedAt !== null,
});

/** The two side by side, in the details that either has. Until a source is picked, only the one. */
export const compareContacts = defineOperation({
  needs: ["customers:merge", "customers:list"],
  input: oneContact.extend({ sourceId: optional(id) }),

  async run(context, { contactId, sourceId }) {
    const target = await getContactProfile(context, { contactId });
    if (!sourceId || sourceId === contactId) return { target: outlineOf(target), source: null, rows: [] };

    const source = await getContactProfile(context, { contactId: sourceId });
    const rows = choices.map((field) => ({
      field,
      target: wordChoice(context, target, field),
      source: wordChoice(context, source, field),
    }));
    return {
      target: outlineOf(target),
      source: outlineOf(source),
      rows: rows.filter((row) => row.target ?? row.source),
    };
  },
});
