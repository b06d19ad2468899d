import { and, eq, inArray, ne, or } from "drizzle-orm";
import type { Database, Transaction } from "~db/client.server";
import { meetings } from "~db/schema/meetings";
import { users } from "~db/schema/users";
import type { Context } from "~/access/operation.server";
import { localeFor } from "~/i18n/languages";
import { translators } from "~/i18n/translate.server";
import { conflict } from "~/platform/refusal";
import { isAttendedBy, loadMeetings, overlaps, staffOf, stands, type Span } from "./records.server";
import { selectMeetings } from "./views.server";
import { wordHours } from "./wording";

interface Claim extends Span {
  userIds: string[];
  contactId: string | null;
  /** The meeting that is being moved. */
  exceptId?: string;
}

/** Every meeting that takes one of these people's time within the span, whoever may see it. */
export const listBusy = (db: Database, { userIds, contactId, exceptId, ...span }: Claim) =>
  loadMeetings(
    db,
    and(
      stands,
      overlaps(span),
      or(isAttendedBy(userIds), contactId ? eq(meetings.contactId, contactId) : undefined),
      exceptId ? ne(meetings.id, exceptId) : undefined,
    ),
  );

/** Of a meeting that the actor may not see, the refusal says only that the colleague is not free. */
export async function requireNoClash(tx: Transaction, context: Context, claim: Claim, timeZone: string) {
  const busy = await listBusy(tx, claim);
  if (busy.length === 0) return;

  const { actor, language, firm } = context;
  const t = translators[language].getFixedT(null, "meetings");
  const clock = { locale: localeFor(language, firm.locale), timeZone };
  const busyIds = busy.map(({ id }) => id);
  const visible = await selectMeetings(tx, actor, inArray(meetings.id, busyIds));
  const claimed = await tx.select().from(users).where(inArray(users.id, claim.userIds)).orderBy(users.name);

  const sentences = busy.flatMap((meeting) => {
    const seen = visible.find((each) => each.meeting.id === meeting.id);
    const staff = claimed.filter(({ id }) => staffOf(meeting).includes(id)).map(({ name }) => name);
    const names = staff.length > 0 ? staff : [seen?.contactName ?? ""];
    return names.map((name) =>
      seen
        ? t("clash.named", { name, title: meeting.title, hours: wordHours(clock, meeting) })
        : t("clash.busy", { name }),
    );
  });
  const values = { clashes: [...new Set(sentences)].join(" ") };
  throw conflict("meetings.clash", { fields: { despiteClash: { code: "meetings.clashes", values } } });
}
