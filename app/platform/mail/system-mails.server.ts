/** The mails that the product sends by itself. A firm may reword their opening, and never their button or list. */
import { eq } from "drizzle-orm";
import type { Database } from "~db/client.server";
import { systemMails } from "~db/schema/mail-templates";
import type { Language } from "~/i18n/languages";
import { translators } from "~/i18n/translate.server";
import { getFirm } from "../firm.server";
import { fillForMail } from "../rich-text/variables.server";
import { fillText } from "../variables";
import type { Letter } from "./letter.server";

/** What the standard texts in `mails.json` call each value, and what the editor does. */
export const systemVariables = {
  name: "reader.firstName",
  company: "firm.name",
  number: "contract.number",
  amount: "amount",
  day: "today",
  title: "meeting.title",
} as const;

type ValueName = keyof typeof systemVariables;
type SystemValues = Partial<Record<ValueName, string | number>>;

const ofContract = ["number", "amount", "day"] as const;
const ofMeeting = ["title"] as const;

/** With the values that each has, besides the reader's name and the firm's. */
const ownValues = {
  invitation: [],
  confirmation: [],
  signIn: [],
  alreadySignedUp: [],
  reset: [],
  passwordChanged: [],
  twoFactorRemoved: [],
  googleLinked: [],
  updates: [],
  ownDeadlineNear: [],
  ownDocumentExpiring: [],
  ownDocumentExpired: [],
  contractSent: ofContract,
  contractAccepted: ofContract,
  paymentReceived: ofContract,
  meetingScheduled: ofMeeting,
  meetingMoved: ofMeeting,
  meetingChanged: ofMeeting,
  meetingCancelled: ofMeeting,
  meetingDropped: ofMeeting,
  meetingNear: ofMeeting,
} as const satisfies Record<string, readonly ValueName[]>;

export type SystemMail = keyof typeof ownValues;

export const systemMailKinds = Object.keys(ownValues) as SystemMail[];

export const valueNamesOf = (kind: SystemMail): ValueName[] => ["name", "company", ...ownValues[kind]];

export function wordStandard(kind: SystemMail, language: Language, values: SystemValues, count?: number) {
  const t = translators[language].getFixedT(null, "mails");
  const options = { count, replace: { ...values, count } };
  return {
    subject: t(`${kind}.subject`, options),
    paragraphs: [t("greeting", options), t(`${kind}.body`, options)],
  };
}

/** The subject and the opening, in the firm's words if it has any for that language. `count` is of the items. */
export async function openSystemMail(
  db: Database,
  kind: SystemMail,
  language: Language,
  { count, ...own }: SystemValues & { count?: number },
): Promise<Letter> {
  const values = { ...own, company: (await getFirm(db)).companyName };
  const [wording] = await db.select().from(systemMails).where(eq(systemMails.kind, kind));
  const [subject, body] = [wording?.subjects[language], wording?.bodies[language]];

  const variables = new Map<string, string>(
    valueNamesOf(kind).map((name) => [systemVariables[name], String(values[name] ?? "")]),
  );
  const valueOf = (name: string): string => variables.get(name) ?? "";
  return {
    language,
    ...wordStandard(kind, language, values, count),
    ...(subject && { subject: fillText(subject, valueOf) }),
    ...(body && { paragraphs: [], richText: fillForMail(body, valueOf) }),
  };
}
