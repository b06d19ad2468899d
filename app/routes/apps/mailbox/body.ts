import type { LoaderFunctionArgs } from "@remix-run/node";
import { loadPage } from "~/http/page.server";
import { getMailBody } from "~/workspace/mailbox/html.server";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const { body } = await (await loadPage("staff", { body: getMailBody })(args)).json();
  return new Response(body.document, {
    headers: {
      "Content-Type": "text/html; charset=utf-8",
      "Content-Security-Policy": body.policy,
      "X-Content-Type-Options": "nosniff",
      "X-DNS-Prefetch-Control": "off",
      "Referrer-Policy": "no-referrer",
      "Cache-Control": "no-store",
    },
  });
}
