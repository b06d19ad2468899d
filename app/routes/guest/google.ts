import { redirect, type LoaderFunctionArgs } from "@remix-run/node";
import { accountPageOf } from "~/features/users/account-page";
import { rememberSession } from "~/features/users/authenticator.server";
import { authenticateByGoogle, readReturnTo } from "~/features/users/google/authenticator.server";
import { landingPage } from "~/http/areas.server";
import { openVisit } from "~/http/visit.server";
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

  if (outcome.is === "unknown") return redirect(`/sign-up?ticket=${outcome.ticket}`);
  if (outcome.is !== "signedIn") {
    return redirect(`${visit.actor ? accountPageOf(visit.actor) : "/sign-in"}?google=${outcome.is}`);
  }
  const wanted = readReturnTo(new URL(request.url).searchParams.get("state"));
  return redirect(landingPage(outcome.session, wanted), {
    headers: { "Set-Cookie": await rememberSession(outcome.session) },
  });
}
