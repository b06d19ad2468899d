import { defineOperation, type ResultOf } from "~/access/operation.server";
import { excerpt } from "~/platform/one-line";
import { writePart } from "./parts";
import { chooseLines } from "./reading/choose-lines.server";
import { findParts } from "./reading/find-parts.server";
import { parseAnswer, type Block } from "./reading/parse.server";
import { fetchSource } from "./reading/read-source.server";
import { asUnreadable } from "./reading/unreadable";
import { refuseSource, sourceFields, toSource } from "./source-fields.server";
import { explainFailure } from "./views.server";

const shownLines = 150;
const offeredParts = 100;

/** What would be watched, and the parts to choose from. Those are still offered when the chosen one fails. */
export const previewWatch = defineOperation({
  needs: ["watches:list", "watches:manage"],
  input: sourceFields,

  async run(context, fields) {
    const source = toSource(fields);
    const answer = await fetchSource(context, source).catch(refuseSource(fields));
    const parsed = await parseAnswer(answer, source.selector).catch(refuseSource(fields));
    const page = { kind: parsed.kind, parts: parsed.kind === "page" ? offerParts(parsed.blocks) : [] };

    try {
      const lines = chooseLines(parsed, source.selector, answer.url);
      return { ...page, lines: lines.slice(0, shownLines), total: lines.length, problem: null };
    } catch (error) {
      const problem = explainFailure({ failure: asUnreadable(error) }, context.language);
      return { ...page, lines: [], total: 0, problem };
    }
  },
});

export type Preview = ResultOf<typeof previewWatch>;

function offerParts(blocks: Block[]): { id: string; opening: string }[] {
  return findParts(blocks)
    .filter(({ kind, start, end }) => kind !== "section" || end - start > 1)
    .slice(0, offeredParts)
    .map((part) => {
      const first = blocks[part.kind === "section" ? part.start + 1 : part.start];
      return { id: writePart(part), opening: excerpt(first?.text ?? "") };
    });
}
