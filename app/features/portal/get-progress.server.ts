import { eq } from "drizzle-orm";
import { chats } from "~db/schema/chats";
import { defineOperation, noInput } from "~/access/operation.server";
import { readThread, threadPlace } from "~/features/chats/get-chat.server";
import { listOwnDues } from "~/features/payments/own-dues.server";
import { listOwnProceedings } from "~/features/proceedings/get-proceeding.server";
import { id, optional } from "~/platform/input/fields.server";
import { findNextNeeds, isOwed } from "./next-needs";

/** The portal's first page. It carries only the documents that it speaks of, to stay light on a phone. */
export const getOverview = defineOperation({
  needs: "portal",
  input: noInput,

  async run(context) {
    const [proceedings, dues] = await Promise.all([listOwnProceedings(context), listOwnDues(context)]);
    return {
      needs: findNextNeeds(proceedings),
      dues,
      proceedings: proceedings.map((proceeding) => ({
        ...proceeding,
        steps: proceeding.steps.map((step) => ({ ...step, documents: step.documents.filter(isOwed) })),
      })),
    };
  },
});

/** The customer's proceedings, with one step opened: the one asked for, or else the one under way. */
export const getProgress = defineOperation({
  needs: "portal",
  input: threadPlace.extend({ step: optional(id) }),

  async run(context, { step, ...place }) {
    const proceedings = await listOwnProceedings(context);
    const openStepId = step ?? proceedings[0]?.currentStep?.id ?? proceedings[0]?.steps.at(-1)?.id;
    const thread = openStepId ? await readThread(context, eq(chats.stepId, openStepId), place) : null;
    return { proceedings, thread };
  },
});
