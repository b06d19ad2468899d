import { redirect, type LoaderFunctionArgs } from "@remix-run/node";
import { accountPageOf } from "~/features/users/account-page";
import { rememberSession } from "~/features/users/authenticator.server";
import { authenticateByGoogle, readCarried } from "~/features/users/google/authenticator.server";
import { landingPage } from "~/http/areas.server";
import { openVisit } from "~/http/visit.server";
import { carryOrigin } from "~/platform/carry-origin";
import { log } from "~/platform/log.server";

/** Both leads to Google and is where Google leads back to. */
export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const { request } = args;
  const visit = await openVisit(args, "page");
  if (!visit.settings.google) throw new Response(null, { status: 404 });

  const outcome = await authenticateByGoogle(visit, visit.settings.google, request).catch(
    (error: unknown) => {
      if (error instanceof Response) throw error;
      log.warn({ error }, "A sign-in with Google was cancelled or failed.");
      return { is: "failed" as const };
    },
  );

  const carried = readCarried(new URL(request.url).searchParams.get("state"));
  if (outcome.is === "unknown") return redirect(carryOrigin("/sign-up", carried, { ticket: outcome.ticket }));
  if (outcome.is !== "signedIn") {
    return redirect(`${visit.actor ? accountPageOf(visit.actor) : "/sign-in"}?google=${outcome.is}`);
  }
  return redirect(landingPage(outcome.session, carried.get("redirectURL") ?? ""), {
    headers: { "Set-Cookie": await rememberSession(outcome.session) },
  });
}
