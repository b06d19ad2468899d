import { eq } from "drizzle-orm";
import { z } from "zod";
import type { Transaction } from "~db/client.server";
import { contacts } from "~db/schema/contacts";
import { defineOperation, type Context } from "~/access/operation.server";
import { listViewers } from "~/access/visibility.server";
import { detailToText } from "~/features/contacts/describe-detail.server";
import { inStoredOrder, type ContactDetails } from "~/features/contacts/details.server";
import { oneContact } from "~/features/contacts/get-contact.server";
import {
  lockVisibleContact,
  readDetails,
  replaceDetails,
  requireNotArchived,
  requireNotRestricted,
  type ContactRow,
} from "~/features/contacts/records.server";
import { toContactView } from "~/features/contacts/views.server";
import { renamePortalAccount } from "~/features/users/portal-accounts.server";
import { recordEvent } from "~/platform/events/record.server";
import type { Change } from "~/platform/events/types";
import { id } from "~/platform/input/fields.server";
import { disconnect } from "~/platform/live/publish.server";
import { found, invalidField } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { fileParts } from "../parts.server";
import { choices, joinDetails, singleDetails, type Choice } from "./join-details";

/** The contact remains, with all that hung on the source, whose id then leads to it. */
export const mergeContacts = defineOperation({
  needs: ["customers:merge", "customers:list"],
  input: oneContact.extend({
    sourceId: id.describe("The duplicate, which disappears"),
    keep: z
      .partialRecord(z.enum(choices), z.enum(["target", "source"]))
      .default({})
      .describe("Whose value remains where both have one. By default the target's"),
  }),

  run: (context, { contactId: targetId, sourceId, keep }) =>
    transact(context.db, async (tx) => {
      const { target, source } = await lockBoth(tx, context, targetId, sourceId);
      const taken = choices.filter((field) => keep[field] === "source");
      const [own, other] = [await readDetails(tx, target), await readDetails(tx, source)];
      const joined = joinDetails(own, other, taken);
      const details = {
        ...joined,
        emails: inStoredOrder(joined.emails),
        phones: inStoredOrder(joined.phones),
      };
      const viewers = [...(await listViewers(tx, sourceId)), ...(await listViewers(tx, targetId))];

      const merge = { sourceId, targetId, accountOf: taken.includes("account") ? sourceId : targetId };
      for (const part of fileParts) await part.merge(tx, merge, context);
      // A table that no part knows of, or a late writer, fails here on its foreign key.
      await tx.delete(contacts).where(eq(contacts.id, sourceId));
      await tx
        .update(contacts)
        .set(joinHistory(target, source, taken))
        .where(eq(contacts.id, targetId));
      const merged = await replaceDetails(tx, targetId, details, context.now());
      await renamePortalAccount(tx, merged);

      const event = { type: "contact.merged", contactId: targetId } as const;
      await recordEvent(tx, context, event, listSetAside([own, other], details));
      await disconnect(
        tx,
        viewers.map(({ userId }) => userId),
      );
      return toContactView(tx, merged, details);
    }),
});

/** In the order of their ids, so that two merges cannot wait for each other. */
async function lockBoth(tx: Transaction, { actor }: Context, targetId: string, sourceId: string) {
  const rows: ContactRow[] = [];
  for (const each of [targetId, sourceId].sort())
    rows.push(await lockVisibleContact(tx, actor, each, "update"));
  if (targetId === sourceId) throw invalidField("sourceId", "lifecycle.sameContact");
  rows.forEach(requireNotRestricted);

  const target = found(rows.filter((row) => row.id === targetId));
  requireNotArchived(target);
  return { target, source: found(rows.filter((row) => row.id === sourceId)) };
}

/** The person came when, and from where, the earlier of the two did. */
function joinHistory(target: ContactRow, source: ContactRow, taken: Choice[]) {
  const [first, second] = source.createdAt < target.createdAt ? [source, target] : [target, source];
  const { sourceId, utm } = first.sourceId ? first : second;
  const { stageId, stageSince, lostReason } = target.stageId ? target : source;
  return {
    createdAt: first.createdAt,
    convertedAt: first.convertedAt ?? second.convertedAt,
    assignedTo:
      (taken.includes("assignedTo") && source.assignedTo) || (target.assignedTo ?? source.assignedTo),
    ...{ sourceId, utm, stageId, stageSince, lostReason },
  };
}

/** A value that was not chosen stays readable in the timeline. */
function listSetAside(both: ContactDetails[], kept: ContactDetails): Change[] {
  return singleDetails.flatMap((field) => {
    const other = both.find((details) => details[field] && details[field] !== kept[field]);
    return other ? { field, before: detailToText(other[field]), after: detailToText(kept[field]) } : [];
  });
}
