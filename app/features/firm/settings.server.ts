import { z } from "zod";
import { defineOperation, definePublicOperation, noInput } from "~/access/operation.server";
import { text } from "~/platform/input/fields.server";
import { notFound } from "~/platform/refusal";
import { consentTextsOf } from "./change-firm.server";

export const getSettings = defineOperation({
  needs: "settings:manage",
  input: noInput,
  run({ firm }) {
    const { singleton, installedAt, isDemo, ...settings } = firm;
    return Promise.resolve({ ...settings, consentTexts: consentTextsOf(firm) });
  },
});

/** Only the settings named here can be read. */
export const getPublicSetting = definePublicOperation({
  input: z.object({ key: text(100) }),

  run({ firm }, { key }) {
    const { productName, companyName, brandColor, locale, currency, timeZone, welcomeVideoId } = firm;
    const open = { productName, companyName, brandColor, locale, currency, timeZone };
    const value = new Map(Object.entries({ ...open, welcomeVideoUrl: welcomeVideoId })).get(key);
    if (value === undefined) throw notFound();
    return Promise.resolve({ value });
  },
});
