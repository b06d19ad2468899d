import type { Transaction } from "~db/client.server";
import type { users } from "~db/schema/users";
import type { Visit } from "~/access/operation.server";
import { translators } from "~/i18n/translate.server";
import { minutesFrom } from "~/platform/days";
import type { Letter } from "~/platform/mail/letter.server";
import { queueMail } from "~/platform/mail/queue.server";
import { openSystemMail } from "~/platform/mail/system-mails.server";
import { issueToken } from "./one-time-tokens.server";

type Reader = Pick<
  typeof users.$inferSelect,
  "id" | "email" | "name" | "firstName" | "language" | "contactId"
>;

export const invitationDays = 7;

const links = {
  invitation: { purpose: "set_password", path: "/auth/set-password", minutes: invitationDays * 24 * 60 },
  confirmation: { purpose: "confirm_email", path: "/token", minutes: 48 * 60 },
  signIn: { purpose: "sign_in", path: "/token", minutes: 60 },
  // It goes out at night, to be opened the next day.
  awayReply: { purpose: "sign_in", path: "/token", minutes: 24 * 60 },
  alreadySignedUp: { purpose: "sign_in", path: "/token", minutes: 60 },
  reset: { purpose: "reset_password", path: "/reset-password", minutes: 60 },
  recovery: { purpose: "set_password", path: "/auth/set-password", minutes: 60 },
} as const;

type LinkKind = keyof typeof links;
type MailedLink = Exclude<LinkKind, "recovery" | "awayReply">;

export async function issueLink(
  tx: Transaction,
  { settings, now }: Pick<Visit, "settings" | "now">,
  userId: string,
  kind: LinkKind,
): Promise<string> {
  const { purpose, path, minutes } = links[kind];
  const token = await issueToken(tx, { purpose, userId, expiresAt: minutesFrom(now(), minutes) });
  return `${settings.appUrl}${path}?token=${token}`;
}

/** Mails a user a one-time link, and answers it for the cases where staff may also pass it on themselves. */
export async function mailLink(
  tx: Transaction,
  visit: Visit,
  user: Reader,
  kind: MailedLink,
  returnTo: string | null = null,
): Promise<string> {
  const onward = returnTo ? `&redirectURL=${encodeURIComponent(returnTo)}` : "";
  const url = (await issueLink(tx, visit, user.id, kind)) + onward;
  const { t, values, ...opening } = await openLetter(tx, visit, user, kind);
  const action = { label: t(`${kind}.action`), url };
  await send(tx, visit, user, { ...opening, action, footnote: t(`${kind}.footnote`, { replace: values }) });
  return url;
}

type Change = "passwordChanged" | "twoFactorRemoved" | "googleLinked";

/** Tells a user that the way into their account has changed, in case it was not they who changed it. */
export async function mailChange(tx: Transaction, visit: Visit, user: Reader, change: Change): Promise<void> {
  const { t, values, ...opening } = await openLetter(tx, visit, user, change);
  await send(tx, visit, user, { ...opening, footnote: t("ifNotYou", { replace: values }) });
}

async function openLetter(tx: Transaction, visit: Visit, user: Reader, kind: MailedLink | Change) {
  const language = user.language ?? visit.language;
  const values = { name: user.firstName, company: visit.firm.companyName };
  const t = translators[language].getFixedT(null, "mails");
  return { t, values, ...(await openSystemMail(tx, kind, language, values)) };
}

async function send(tx: Transaction, { now }: Visit, { email, name, contactId }: Reader, letter: Letter) {
  if (!email) return;
  const envelope = { toAddress: email, toName: name, contactId, holdsSecret: Boolean(letter.action) };
  await queueMail(tx, envelope, letter, now());
}
