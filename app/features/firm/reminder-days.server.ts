import { z } from "zod";
import { defineOperation } from "~/access/operation.server";
import { anyText, failWith } from "~/platform/input/fields.server";
import { changeFirm } from "./change-firm.server";

const partsOf = (typed: string): string[] => typed.split(/[\s,;]+/).filter(Boolean);

const areDays = (parts: string[]): boolean =>
  parts.length <= 6 && parts.every((part) => /^\d+$/.test(part) && Number(part) <= 365);

/** Typed as `30, 7, 1`. With none, nobody is reminded. */
export const saveReminderDays = defineOperation({
  needs: "settings:manage",
  input: z.object({
    reminderDays: anyText(100).refine((typed) => areDays(partsOf(typed)), failWith("firm.reminderDays")),
  }),

  run: (context, { reminderDays }) =>
    changeFirm(context, () => ({
      reminderDays: [...new Set(partsOf(reminderDays).map(Number))].sort((one, other) => other - one),
    })),
});
