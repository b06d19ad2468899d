import type { LoaderFunctionArgs } from "@remix-run/node";
import { readIcon } from "~/features/icons/catalogue.server";

export async function loader({ params }: LoaderFunctionArgs): Promise<Response> {
  const icon = await readIcon(params.icon ?? "");
  if (!icon) return new Response(null, { status: 404 });
  return new Response(icon.replace("<svg", '<svg id="icon"'), {
    headers: { "Content-Type": "image/svg+xml", "Cache-Control": "public, max-age=2592000" },
  });
}
