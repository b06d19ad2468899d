import { json, type LoaderFunctionArgs } from "@remix-run/node";
import { answerAsMeta } from "~/features/whatsapp/simulator/graph.server";
import { refusalResponse } from "~/http/refusals.server";
import { openVisit } from "~/http/visit.server";
import { asRefusal } from "~/platform/as-refusal.server";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const visit = await openVisit(args, "call");
  try {
    const answer = await answerAsMeta(visit, args.request, args.params["*"] ?? "");
    return answer instanceof Uint8Array ? new Response(new Uint8Array(answer)) : json(answer);
  } catch (error) {
    return refusalResponse(asRefusal(error), visit.language);
  }
}

export const action = loader;
