import type { Transaction } from "~db/client.server";
import { defineOperation, type Context } from "~/access/operation.server";
import { renamePortalAccount } from "~/features/users/portal-accounts.server";
import { recordEvent } from "~/platform/events/record.server";
import { id, orJsonText } from "~/platform/input/fields.server";
import { conflict, type Reason } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { describeDetail, detailToText } from "./describe-detail.server";
import {
  applyChanges,
  contactDetails,
  detailChanges,
  detailNames,
  type ContactDetails,
  type DetailChanges,
} from "./details.server";
import { isSameValue, mergeEdits } from "./merge-edits";
import { noteTypeChange } from "./pipeline.server";
import {
  lockVisibleContact,
  readDetails,
  replaceDetails,
  requireNotRestricted,
  type ContactRow,
} from "./records.server";
import { toContactView } from "./views.server";

export const updateContact = defineOperation({
  needs: ["customers:update", "customers:list"],
  input: detailChanges.extend({
    contactId: id,
    base: orJsonText(contactDetails)
      .optional()
      .describe("The contact as the editor loaded it. A field that someone changed since is then a 409"),
  }),

  run: (context, { contactId, base, ...changes }) => editContact(context, contactId, changes, base),
});

export function editContact(
  context: Context,
  contactId: string,
  changes: DetailChanges,
  base?: ContactDetails,
) {
  return transact(context.db, async (tx) =>
    applyEdit(tx, context, await lockVisibleContact(tx, context.actor, contactId, "update"), changes, base),
  );
}

/** The caller holds the contact's lock alone. */
export async function applyEdit(
  tx: Transaction,
  context: Context,
  contact: ContactRow,
  changes: DetailChanges,
  base?: ContactDetails,
) {
  requireNotRestricted(contact);
  const contactId = contact.id;
  const current = await readDetails(tx, contact);
  const loaded = base ?? current;
  const { merged, clashes } = mergeEdits(loaded, applyChanges(context, loaded, changes), current);
  if (clashes.length > 0) throw clash(context, clashes, loaded, current);

  const edits = detailNames
    .filter((field) => !isSameValue(current[field], merged[field]))
    .map((field) => ({
      field,
      before: detailToText(current[field]),
      after: detailToText(merged[field]),
    }));
  if (edits.length === 0) return toContactView(tx, contact, current);

  const updated = await replaceDetails(tx, contactId, merged, context.now());
  await renamePortalAccount(tx, updated);
  // A conversion has an event of its own.
  const others = edits.filter(({ field, after }) => field !== "type" || after !== "customer");
  if (others.length > 0) await recordEvent(tx, context, { type: "contact.updated", contactId }, others);
  if (merged.type !== current.type) await noteTypeChange(tx, context, updated);
  return toContactView(tx, updated, merged);
}

/** Shows what the other person saved. The editor has then seen it, so saving again keeps their own value. */
function clash(
  { language }: Context,
  fields: (keyof ContactDetails)[],
  loaded: ContactDetails,
  current: ContactDetails,
): Error {
  const reasons = fields.map((field): [string, Reason] => {
    const value = describeDetail(field, detailToText(current[field]), language);
    return [field, { code: "contacts.fieldClash", values: { value } }];
  });
  const seen = Object.fromEntries(fields.map((field) => [field, current[field]]));
  return conflict("contacts.clash", {
    fields: Object.fromEntries(reasons),
    resubmitWith: { base: JSON.stringify({ ...loaded, ...seen }) },
  });
}
