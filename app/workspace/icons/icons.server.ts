import { z } from "zod";
import { operationsOf } from "~/access/workspace.server";
import { matchIcons, namesIn, readIcon } from "~/features/icons/catalogue.server";
import { iconSets, setNames } from "~/features/icons/sets";
import { anyText, optional, wholeNumber } from "~/platform/input/fields.server";
import { found } from "~/platform/refusal";

const define = operationsOf("icons");

const iconsPerPage = 120;

export const getIconSet = define({
  input: z.object({ set: z.string() }),

  async run(_context, input) {
    const set = found(setNames.filter((each) => each === input.set));
    const { namespace, name, grid } = iconSets[set];
    return { namespace, name, grid, list: await namesIn(set) };
  },
});

export const browseIcons = define({
  input: z.object({
    set: optional(z.enum(setNames)),
    q: optional(anyText(200)),
    page: optional(wholeNumber(0)),
  }),

  async run(_context, { set, q, ...asked }) {
    const matches = await matchIcons(set ? [set] : setNames, q ?? "");
    const page = Math.min(asked.page ?? 0, Math.max(Math.ceil(matches.length / iconsPerPage) - 1, 0));
    const start = page * iconsPerPage;
    const shown = matches.slice(start, start + iconsPerPage);
    return {
      total: matches.length,
      page,
      hasMore: start + iconsPerPage < matches.length,
      icons: await Promise.all(shown.map(async (name) => ({ name, drawing: (await readIcon(name)) ?? "" }))),
    };
  },
});
