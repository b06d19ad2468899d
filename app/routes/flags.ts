import { drawFlags } from "~/workspace/address-book/countries.server";

export async function loader(): Promise<Response> {
  return new Response(await drawFlags(), {
    headers: { "Content-Type": "image/svg+xml", "Cache-Control": "public, max-age=86400" },
  });
}
