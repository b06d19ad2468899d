import type { TFunction } from "i18next";

/** What an email or a phone is for, as programs send it. Any other label is its owner's own word. */
const uses = ["Work", "Home", "Mobile", "Personal"] as const;

type Translate = TFunction<"addressBook">;

export function wordUse(t: Translate, label: string): string {
  const use = uses.find((each) => each === label);
  return use ? t(`uses.${use}`) : label;
}

export const readUse = (t: Translate, typed = ""): string =>
  uses.find((use) => t(`uses.${use}`) === typed) ?? typed;
