import { z } from "zod";
import { defineOperation } from "~/access/operation.server";
import { languages, type Language } from "~/i18n/languages";
import { email, optional, text } from "~/platform/input/fields.server";
import { invalidField } from "~/platform/refusal";
import { parseVideoId } from "~/platform/video-id";
import { changeFirm, standardConsent } from "./change-firm.server";

type Typed = Partial<Record<Language, string | null>>;

const inEachField = (maximum: number) => {
  const field = optional(text(maximum));
  return { en: field, es: field, fr: field };
};

/** The languages in which something was written. `isOwn` can leave out more. */
function keepWritten(typed: Typed, isOwn: (text: string, language: Language) => boolean = () => true) {
  const written: Partial<Record<Language, string>> = {};
  for (const language of languages) {
    const value = typed[language];
    if (value && isOwn(value, language)) written[language] = value;
  }
  return written;
}

export const savePublicPage = defineOperation({
  needs: "settings:manage",
  input: z.object({
    ...inEachField(2000),
    publicEmail: optional(email),
    publicPhone: optional(text(40)),
    publicAddress: optional(text(300)),
  }),
  run: (context, { publicEmail = null, publicPhone = null, publicAddress = null, ...typed }) =>
    changeFirm(context, () => ({
      publicEmail,
      publicPhone,
      publicAddress,
      introductions: keepWritten(typed),
    })),
});

export const saveWelcomeVideo = defineOperation({
  needs: "settings:manage",
  input: z.object({ video: optional(text(500)) }),

  run(context, { video }) {
    const welcomeVideoId = video ? parseVideoId(video) : null;
    if (video && !welcomeVideoId) throw invalidField("video", "firm.notAVideo");
    return changeFirm(context, () => ({ welcomeVideoId }));
  },
});

/** A language left blank, or left as the standard text, goes on following the standard text. */
export const saveConsentTexts = defineOperation({
  needs: "settings:manage",
  input: z.object(inEachField(10_000)),
  run: (context, typed) =>
    changeFirm(context, (current) => ({
      consentTexts: keepWritten(typed, (value, language) => value !== standardConsent(current, language)),
    })),
});
