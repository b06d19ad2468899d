import { json, redirect, type ActionFunctionArgs } from "@remix-run/node";
import { asUnchecked, type Unchecked, type Visit } from "~/access/operation.server";
import { describeRefusal } from "~/i18n/describe-refusal.server";
import type { NoticeCode } from "~/i18n/keys";
import { asRefusal } from "~/platform/as-refusal.server";
import { Refusal } from "~/platform/refusal";
import { enterArea, gatePage, isGate, type Area } from "./areas.server";
import { answerOnce, wantsDocument } from "./double-click.server";
import type { FormOutcome, FormValues } from "./form-outcome";
import { leaveNotice } from "./notice.server";
import { requireOwnOrigin } from "./origin.server";
import { refusalInit, refusalResponse } from "./refusals.server";
import { readQuery, RequestBody } from "./request-input.server";
import { openVisit } from "./visit.server";

type Command<Result> = (visit: Visit, input: Unchecked) => Promise<Result>;

/** What follows a command that succeeded. By default the browser is sent back to the page it was on. */
interface Afterwards<Result> {
  notice?: NoticeCode;
  /** A path on this site, or null to stay. */
  goTo?: (result: Result, input: Unchecked) => string | null;
  setCookie?: (result: Result, input: Unchecked) => Promise<string>;
  /** Shows the result in the form instead of redirecting: a link that is never stored, or a warning. */
  showWhen?: (result: Result) => boolean;
}

type Intent = (visit: Visit, input: Unchecked, request: Request) => Promise<Response | { result: unknown }>;

/** One thing that a page's forms can ask for. */
export function intent<Result>(command: Command<Result>, afterwards: Afterwards<Result> = {}): Intent {
  return async (visit, input, request) => {
    const result = await command(visit, input);
    if (afterwards.showWhen?.(result)) return { result };

    const headers = new Headers();
    if (afterwards.notice) headers.append("Set-Cookie", await leaveNotice(request, afterwards.notice));
    if (afterwards.setCookie) headers.append("Set-Cookie", await afterwards.setCookie(result, input));
    if (input.staysOnPage)
      return json<FormOutcome>({ form: String(input.form), values: {}, isAccepted: true }, { headers });
    return redirect(afterwards.goTo?.(result, input) ?? samePage(request), { status: 303, headers });
  };
}

/** A route's action. A form names its intent, and a refusal goes back to that form with what was typed. */
export function submitForm(area: Area, intents: Record<string, Intent>) {
  async function action(args: ActionFunctionArgs): Promise<Response> {
    const { request, params } = args;
    const visit = await openVisit(args, "page");
    try {
      requireOwnOrigin(request, visit.settings);
      if (!visit.actor && area !== "open" && !isGate(area) && wantsDocument(request)) throw handBack(request);
      enterArea(visit, area, request);
    } catch (error) {
      throw error instanceof Refusal ? refusalResponse(error, visit.language) : error;
    }

    const body = new RequestBody(request, visit);
    try {
      const input = asUnchecked({ ...readQuery(request), ...(await body.read()), ...params });
      const chosen = chooseIntent(intents, input.intent);
      const answer = await answerOnce(visit, request, input, () => chosen(visit, input, request));
      return answer instanceof Response ? answer : json<FormOutcome>({ ...echo(body.typed), ...answer });
    } catch (error) {
      // Even a fault of ours goes back to the form, so that what was typed is not lost with it.
      const refusal = asRefusal(error);
      await body.discardUploadsAfter(refusal);
      const failure = describeRefusal(refusal, visit.language);
      const outcome = { ...echo({ ...body.typed, ...refusal.details.resubmitWith }), failure };
      return json<FormOutcome>(outcome, refusalInit(refusal));
    }
  }
  // The access test reads these, to be sure that it tries every one.
  return Object.assign(action, { intents: Object.keys(intents) });
}

/** After a 307 the browser sends the same fields to the new address, so an ended sign-in does not lose them. */
function handBack(request: Request): Response {
  const { pathname, search } = new URL(request.url);
  return redirect(gatePage("/send-again", pathname + search), 307);
}

function chooseIntent(intents: Record<string, Intent>, name: unknown): Intent {
  const entries = Object.entries(intents);
  const chosen = entries.find(([each]) => each === name || entries.length === 1);
  if (!chosen) throw new Refusal(400, "input.malformed");
  return chosen[1];
}

function samePage(request: Request): string {
  const { pathname, searchParams } = new URL(request.url);
  for (const name of ["dialog", "find"]) searchParams.delete(name);
  return searchParams.size > 0 ? `${pathname}?${searchParams.toString()}` : pathname;
}

function echo(typed: FormValues): FormOutcome {
  const harmless = Object.entries(typed).filter(([name]) => !/password/i.test(name));
  return { form: String(typed.form), values: Object.fromEntries(harmless) };
}
