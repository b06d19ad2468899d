import type { LoaderFunctionArgs } from "@remix-run/node";
import { scrape } from "~/platform/metrics.server";
import { getRuntime } from "~/platform/runtime.server";
import { getWebMetrics } from "~/wiring/web-metrics.server";

export async function loader({ request }: LoaderFunctionArgs): Promise<Response> {
  const authorization = request.headers.get("Authorization");
  const { body, ...init } = await scrape(getWebMetrics().registry, getRuntime().settings, authorization);
  return new Response(body, init);
}
