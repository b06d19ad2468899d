import { reachesDatabase } from "~/platform/health.server";
import { getRuntime } from "~/platform/runtime.server";

export async function loader(): Promise<Response> {
  return (await reachesDatabase(getRuntime().db)) ? new Response("ok") : new Response("", { status: 503 });
}
