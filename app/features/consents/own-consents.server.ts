import { z } from "zod";
import { marketingChannels } from "~db/vocabulary";
import { ownContactId } from "~/access/actor";
import { defineOperation, definePublicOperation, noInput, type Context } from "~/access/operation.server";
import { lockVisibleContact } from "~/features/contacts/records.server";
import { transact } from "~/platform/transact.server";
import { consentFields, marketingField, readStanding, recordConsents, wordConsent } from "./records.server";
import type { Subject } from "./subjects";

export const getConsentText = definePublicOperation({
  input: noInput,
  run: (visit) => Promise.resolve(wordConsent(visit, "data_processing")),
});

export const getOwnConsents = defineOperation({
  needs: "portal",
  input: noInput,

  async run({ db, actor }) {
    const standing = await readStanding(db, ownContactId(actor));
    const processing = standing.get("data_processing");
    return {
      processing: processing?.granted ? { text: processing.text, at: processing.at.toISOString() } : null,
      marketing: marketingChannels.filter((channel) => standing.get(channel)?.granted),
    };
  },
});

/** The text to agree to, or null when the person has. */
export const getMissingConsent = defineOperation({
  needs: "portal",
  input: noInput,
  run: async (context) => ((await getOwnConsents(context)).processing ? null : getConsentText(context)),
});

function answer(context: Context, asked: readonly Subject[], granted: Subject[]): Promise<void> {
  return transact(context.db, async (tx) => {
    const { id } = await lockVisibleContact(tx, context.actor, ownContactId(context.actor), "update");
    await recordConsents(tx, context, id, { asked, granted });
  });
}

export const giveConsent = defineOperation({
  needs: "portal",
  input: consentFields,
  run: (context, { marketing }) => {
    const ticked: Subject[] = ["data_processing", ...marketing];
    // A box left empty here must not undo a channel that staff took down earlier.
    return answer(context, ticked, ticked);
  },
});

export const chooseMarketing = defineOperation({
  needs: "portal",
  input: z.object({ marketing: marketingField }),
  run: (context, { marketing }) => answer(context, marketingChannels, marketing),
});
