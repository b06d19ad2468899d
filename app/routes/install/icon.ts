import type { LoaderFunctionArgs } from "@remix-run/node";
import { findIcon } from "~/features/notifications/install/icons.server";
import { openVisit } from "~/http/visit.server";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const icon = await findIcon(await openVisit(args, "page"), args.params.name);
  if (!icon) return new Response(null, { status: 404 });
  return new Response(new Uint8Array(icon), {
    headers: { "Content-Type": "image/png", "Cache-Control": "public, max-age=3600" },
  });
}
