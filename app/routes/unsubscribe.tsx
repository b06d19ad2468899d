import { json, type ActionFunctionArgs } from "@remix-run/node";
import { Form, useLoaderData } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { asUnchecked } from "~/access/operation.server";
import { Button, ButtonLink } from "~/components/ui/button";
import { getSubscription, unsubscribe } from "~/features/outreach/unsubscribe.server";
import { loadPage } from "~/http/page.server";
import { readQuery } from "~/http/request-input.server";
import { openVisit } from "~/http/visit.server";
import { BareFrame } from "~/shell/bare-frame";
import { useRootData, type Handle } from "~/shell/root-data";

export const handle: Handle = { title: "unsubscribe", i18n: ["outreach"] };

export const loader = loadPage("open", { subscription: getSubscription });

/** A mail provider posts here with no cookie or origin, and follows no redirect. The token is all the proof. */
async function takeRequest(args: ActionFunctionArgs): Promise<Response> {
  const isDone = await unsubscribe(await openVisit(args, "page"), asUnchecked(readQuery(args.request)));
  return json({}, { status: isDone ? 200 : 400 });
}

export const action = Object.assign(takeRequest, { intents: ["unsubscribe"] });

export default function Unsubscribe() {
  const { t } = useTranslation(["outreach", "common"]);
  const { subscription } = useLoaderData<typeof loader>();
  const words = { address: subscription?.address, company: useRootData().firm.companyName };
  const step = !subscription ? "invalid" : subscription.isOut ? "done" : "ask";

  return (
    <BareFrame title={t(`unsubscribe.${step}.title`)} lead={t(`unsubscribe.${step}.lead`, words)}>
      {step === "ask" ? (
        <Form method="post" reloadDocument className="grid">
          <Button>{t("unsubscribe.submit")}</Button>
        </Form>
      ) : (
        <ButtonLink to="/home" variant="outline">
          {t("common:errorPage.home")}
        </ButtonLink>
      )}
    </BareFrame>
  );
}
