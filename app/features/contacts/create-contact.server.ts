import { defineOperation } from "~/access/operation.server";
import { flag, text } from "~/platform/input/fields.server";
import { transact } from "~/platform/transact.server";
import { applyChanges, blankDetails, detailChanges } from "./details.server";
import { listLikelyDuplicates } from "./duplicates.server";
import { insertContact } from "./records.server";
import { toContactView } from "./views.server";

const newContact = detailChanges.extend({ firstName: text(100) });

export const createContact = defineOperation({
  needs: "customers:create",
  input: newContact,

  async run(context, input) {
    const details = applyChanges(context, blankDetails, input);
    const contact = await transact(context.db, (tx) =>
      insertContact(tx, context, details, context.actor.userId),
    );
    return toContactView(context.db, contact, details);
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
