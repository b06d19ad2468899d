import { redirect, type LoaderFunctionArgs } from "@remix-run/node";
import { loadPage } from "~/http/page.server";

const enter = loadPage("staff", {});

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  await enter(args);
  return redirect(`/admin/chat/${encodeURIComponent(args.params.chatId ?? "")}`);
}
