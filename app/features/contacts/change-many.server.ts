/** What is done to the ticked rows of a list: to all of them or to none, and to each as if it were alone. */
import { z } from "zod";
import type { Transaction } from "~db/client.server";
import { defineOperation, type Context } from "~/access/operation.server";
import { failWith, id, listOf, text } from "~/platform/input/fields.server";
import { limits } from "~/platform/limits";
import { invalidField } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { reassign } from "./change-access.server";
import { mostTags, tagList } from "./details.server";
import { lockVisibleContact, readDetails } from "./records.server";
import { applyEdit } from "./update-contact.server";

const ticked = z.object({
  contactIds: listOf(id, limits.pageSize)
    .refine((ids) => ids.length > 0, failWith("contacts.noneTicked"))
    .prefault([]),
});

/** Taking them in order avoids a deadlock. */
function changeEach(
  { db }: Context,
  contactIds: string[],
  change: (tx: Transaction, contactId: string) => Promise<unknown>,
): Promise<void> {
  return transact(db, async (tx) => {
    for (const contactId of [...new Set(contactIds)].sort()) await change(tx, contactId);
  });
}

export const assignContacts = defineOperation({
  needs: "customers:assign",
  // Leaving them unassigned is a choice of its own, so that a forgotten picker does not do it.
  input: ticked.extend({ assignedTo: text(40).pipe(z.union([z.literal("nobody"), id])) }),

  run: (context, { contactIds, assignedTo }) =>
    changeEach(context, contactIds, (tx, contactId) =>
      reassign(tx, context, contactId, assignedTo === "nobody" ? null : assignedTo),
    ),
});

const defineRetagging = (retag: (held: string[], named: string[]) => string[]) =>
  defineOperation({
    needs: ["customers:update", "customers:list"],
    input: ticked.extend({ tags: tagList.refine((tags) => tags.length > 0, failWith("input.required")) }),

    run: (context, { contactIds, tags: named }) =>
      changeEach(context, contactIds, async (tx, contactId) => {
        const contact = await lockVisibleContact(tx, context.actor, contactId, "update");
        const tags = retag((await readDetails(tx, contact)).tags, named);
        if (tags.length > mostTags)
          throw invalidField("tags", "contacts.tooManyTags", { name: contact.name, maximum: mostTags });
        await applyEdit(tx, context, contact, { tags });
      }),
  });

export const tagContacts = defineRetagging((held, named) => [...new Set([...held, ...named])]);

export const untagContacts = defineRetagging((held, named) => held.filter((tag) => !named.includes(tag)));
