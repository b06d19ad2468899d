import { and, eq, isNull } from "drizzle-orm";
import { Secret, TOTP } from "otpauth";
import { renderSVG } from "uqr";
import { z } from "zod";
import { users } from "~db/schema/users";
import { definePublicOperation, noInput, type Visit } from "~/access/operation.server";
import { requireSession } from "~/access/sessions.server";
import { recordEvent } from "~/platform/events/record.server";
import { seal, unseal } from "~/platform/keys.server";
import { conflict } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { getUser, type UserRow } from "../records.server";
import { asUser, revokeOtherDevices } from "../sessions.server";
import { replaceRecoveryCodes, spendCode, typedCode } from "./codes.server";

/** Someone whom the firm holds until they have codes may do this, and nothing else. */
const getEnrolee = (visit: Visit): Promise<UserRow> =>
  getUser(visit.db, requireSession(visit, "enrolment").actor.userId);

export const getEnrolment = definePublicOperation({
  input: noInput,

  async run(visit) {
    const { kind, email, name, twoFactorSecret, twoFactorSince } = await getEnrolee(visit);
    const state = { kind, isOn: twoFactorSince !== null, isForced: visit.actor === null };
    const secret = !twoFactorSince && twoFactorSecret && (await unseal(visit.settings, twoFactorSecret));
    if (!secret) return { ...state, key: null };

    const link = new TOTP({ secret, issuer: visit.firm.companyName, label: email ?? name }).toString();
    const picture = `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 4 }))}`;
    return { ...state, key: { secret, link, picture } };
  },
});

export const beginEnrolment = definePublicOperation({
  input: noInput,

  async run(visit) {
    const { id } = await getEnrolee(visit);
    await visit.db
      .update(users)
      .set({ twoFactorSecret: await seal(visit.settings, new Secret().base32), twoFactorStep: null })
      .where(and(eq(users.id, id), isNull(users.twoFactorSince)));
  },
});

export const finishEnrolment = definePublicOperation({
  input: z.object({ code: typedCode }),

  async run(visit, { code }) {
    const user = await getEnrolee(visit);
    const { id: userId, twoFactorSecret } = user;
    if (user.twoFactorSince) throw conflict("auth.alreadyEnrolled");
    await spendCode(visit, user, code);

    return transact(visit.db, async (tx) => {
      await tx
        .update(users)
        .set({ twoFactorSecret, twoFactorSince: visit.now() })
        .where(eq(users.id, userId));
      // They never gave a code, and one that was being held for this would now be let through.
      await revokeOtherDevices(tx, visit.now(), userId, requireSession(visit, "enrolment").id);
      await recordEvent(tx, asUser(visit, userId), { type: "user.twoFactorEnabled", userId });
      return { recoveryCodes: await replaceRecoveryCodes(tx, userId) };
    });
  },
});
