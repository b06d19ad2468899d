import { z } from "zod";
import { defineOperation, noInput } from "~/access/operation.server";
import { wordLimit } from "~/features/documents/flaws.server";
import { changeFirm } from "~/features/firm/change-firm.server";
import { readNumber, optionalNumber } from "~/features/questions/editing.server";
import { limits } from "~/platform/limits";
import { invalidField } from "~/platform/refusal";

/** In megabytes, as it is typed. */
export const getFilingLimit = defineOperation({
  needs: "settings:manage",
  input: noInput,
  run: (context) => Promise.resolve(wordLimit(context)),
});

export const saveFilingLimit = defineOperation({
  needs: "settings:manage",
  input: z.object({ megabytes: optionalNumber }),

  async run(context, input) {
    const megabytes = readNumber(context, "megabytes", input.megabytes, limits.fileBytes / 1e6);
    if (!megabytes || megabytes < 0.1) throw invalidField("megabytes", "filing.limitTooSmall");
    await changeFirm(context, () => ({ filingLimit: Math.round(megabytes * 1e6) }));
  },
});
