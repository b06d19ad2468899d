import { v7 as newId } from "uuid";
import { only } from "~db/client.server";
import { defineOperation } from "~/access/operation.server";
import { flag, text } from "~/platform/input/fields.server";
import { commitAlone } from "~/platform/transact.server";
import { applyChanges, blankDetails, detailChanges } from "./details.server";
import { listLikelyDuplicates } from "./duplicates.server";
import { insertContacts } from "./insert-contacts.server";
import { viewOf } from "./views.server";

const newContact = detailChanges.extend({ firstName: text(100) });

export const createContact = defineOperation({
  needs: "customers:create",
  input: newContact,

  async run(context, input) {
    const details = applyChanges(context, blankDetails, input);
    const { db, actor, now } = context;
    const [id, createdAt] = [newId(), now()];
    const inserting = insertContacts(db, context, [{ id, details, assignedTo: actor.userId }], createdAt);
    const { name, ownerName } = only(await commitAlone(db, inserting));
    return viewOf({ id, name, createdAt, archivedAt: null }, details, {
      id: actor.userId,
      name: ownerName ?? "",
    });
  },
});

/** What the screen does: it stops at likely duplicates until the person has seen them and goes on. */
export const createContactUnlessDuplicate = defineOperation({
  needs: ["customers:create", "customers:list"],
  input: newContact.extend({ despiteDuplicates: flag }),

  async run(context, { despiteDuplicates, ...input }) {
    const details = applyChanges(context, blankDetails, input);
    const duplicates = despiteDuplicates ? [] : await listLikelyDuplicates(context, details);
    return { duplicates, created: duplicates.length > 0 ? null : await createContact(context, input) };
  },
});
