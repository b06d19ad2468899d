import { eq, inArray } from "drizzle-orm";
import { repoint, repointPairs } from "~db/repoint";
import { assessments, savedSteps } from "~db/schema/rating";
import type { FilePart } from "~/access/file-part.server";
import { setScore } from "~/features/contacts/records.server";
import { translators } from "~/i18n/translate.server";
import { formatDecimal } from "~/platform/numbers";
import { inOneLine } from "~/platform/one-line";
import { findLatestSnapshot } from "./assessments.server";
import { describeResult, type Snapshot } from "./result-view.server";

export const ratingPart: FilePart = {
  tables: [assessments, savedSteps],

  async merge(tx, merge) {
    await repoint(tx, merge, assessments.contactId);
    await repointPairs(tx, merge, savedSteps.contactId, savedSteps.groupId);
    const { score } = (await findLatestSnapshot(tx, merge.targetId)) ?? {};
    if (score) await setScore(tx, merge.targetId, score.total, score.verdict);
  },

  async erase(tx, contactIds) {
    for (const table of [assessments, savedSteps])
      await tx.delete(table).where(inArray(table.contactId, contactIds));
  },

  sections: [
    {
      name: "results",
      needs: "answers:list",
      async list(context, contactId) {
        const { db, firm, language } = context;
        const rows = await db
          .select()
          .from(assessments)
          .where(eq(assessments.contactId, contactId))
          .orderBy(assessments.at);
        return rows.map(({ snapshot, total, verdict, at }) => ({
          record: describeResult(context, snapshot as Snapshot),
          at,
          text: inOneLine(
            formatDecimal(total, firm.locale),
            translators[language].t(`common:verdicts.${verdict}`),
          ),
        }));
      },
    },
  ],
};
