import { desc, eq } from "drizzle-orm";
import { TOTP } from "otpauth";
import { mails } from "~db/schema/mails";
import { hashPassword } from "~/features/users/passwords.server";
import { sessionCookie } from "~/http/cookies.server";
import * as signInPage from "~/routes/guest/sign-in";
import * as enrolPage from "~/routes/session/enrol";
import { clock } from "./clock";
import { call, cookieOf, visit } from "./http";
import { aStaffMember, db } from "./people";
import { linkIn } from "./smtp";
import { runQueuedJobs } from "./worker";

export const credentials = { email: "ana@example.com", password: "mañana será otro día" };
export const passwordHash = await hashPassword(credentials.password);

export const anAccount = () => aStaffMember({ email: credentials.email, passwordHash });

export const signInByCall = (changes = {}) =>
  call(null, "POST", "/api/auth/sign-in", { ...credentials, ...changes });

/** The browser that got this answer, as `visit` takes one. */
export async function browserOf(response) {
  const cookie = response.headers.getSetCookie().find((each) => each.startsWith("tramite_session"));
  return {
    secret: await sessionCookie.read(new Request("http://site.invalid", { headers: { Cookie: cookie } })),
  };
}

export const signInByPage = async () =>
  browserOf(await visit(signInPage, null, "/sign-in", { form: credentials }));

/** The user whom a browser or a token is signed in as, or else the code of the refusal. */
export async function whoIs(user) {
  const headers = user.token ? {} : await cookieOf(user);
  const { json } = await call(user.token ? user : null, "GET", "/api/common/user", undefined, headers);
  return json.email ?? json.code;
}

export const mailsTo = async (address) => {
  await runQueuedJobs();
  return db.select().from(mails).where(eq(mails.toAddress, address)).orderBy(desc(mails.createdAt));
};

/** The path of the link in the newest mail to an address. */
export async function mailedLink(address = credentials.email) {
  const { pathname, search, searchParams } = new URL(linkIn((await mailsTo(address))[0]));
  return { path: pathname + search, token: searchParams.get("token") };
}

/** Turns two-step verification on. Each `nextCode` waits for the app to show a new one. */
export async function enrol(browser) {
  const page = (form = null) => visit(enrolPage, browser, "/two-factor/set-up", { form });
  await page({ intent: "begin" });
  const app = new TOTP({ secret: (await (await page()).json()).enrolment.key.secret });
  function nextCode() {
    clock.set(clock.now().getTime() + 30_000);
    return app.generate({ timestamp: clock.now().getTime() });
  }
  const { result } = await (await page({ intent: "finish", code: nextCode() })).json();
  return { ...result, nextCode, app };
}
