import { json } from "@remix-run/node";
import { match } from "path-to-regexp";
import { authorize } from "~/access/actor";
import { asUnchecked, type Visit } from "~/access/operation.server";
import { heldFor, readBearer } from "~/access/sessions.server";
import { asRefusal } from "~/platform/as-refusal.server";
import type { Download } from "~/platform/files/views.server";
import { notFound, Refusal } from "~/platform/refusal";
import { followAlias } from "../aliases.server";
import type { Asking } from "../asking";
import { requireOwnOrigin } from "../origin.server";
import { refusalInit, refusalResponse } from "../refusals.server";
import { readQuery, RequestBody } from "../request-input.server";
import { sendFile } from "../send-file.server";
import { detectLanguage, loadVisit } from "../visit.server";
import type { Answer } from "./answer.server";
import type { AnyCall } from "./define.server";

/** One function that answers every call. The first match wins. */
export function serveCalls(calls: AnyCall[]) {
  const table = calls.map((call) => {
    const pattern = call.path.replace(
      /\{(\w+)\}/g,
      (_whole, name: string) => `:${call.params?.[name] ?? name}`,
    );
    return { call, matches: match(pattern, { decode: false }) };
  });

  function findCall({ method, url }: Asking): { call: AnyCall; params: object } {
    const { pathname } = new URL(url);
    for (const { call, matches } of table) {
      const matched = call.method === (method === "HEAD" ? "GET" : method) && matches(pathname);
      if (matched) return { call, params: matched.params };
    }
    throw table.some(({ matches }) => matches(pathname)) ? new Refusal(405, "input.method") : notFound();
  }

  return async function serve(request: Asking): Promise<Answer> {
    let visit: Visit | undefined;
    try {
      visit = await loadVisit(request, "call");
      return await answer(findCall(request), visit, request);
    } catch (error) {
      const refusal = asRefusal(error);
      const moved = visit && refusal.status === 404 && (await followAlias(visit, request));
      return moved || refusalResponse(refusal, visit?.language ?? (await detectLanguage(request)));
    }
  };
}

async function answer(
  { call, params }: { call: AnyCall; params: object },
  visit: Visit,
  request: Asking,
): Promise<Answer> {
  const { operation } = call;
  // The operation checks this too. Asking first spares reading an upload that it would refuse.
  if (operation.needs !== "anyone") {
    if (visit.session?.hold) throw heldFor(visit.session.hold);
    authorize(visit.actor, operation.needs);
  }
  if (visit.session && isCookieWrite(call, request)) requireOwnOrigin(request, visit.settings);

  const body = new RequestBody(request, visit);
  try {
    const sent = call.method === "GET" ? {} : await readBody(call, body, request);
    const values = (await call.body?.toInput?.(visit, sent)) ?? sent;
    const result = await operation(visit, asUnchecked({ ...readQuery(request), ...values, ...params }));
    if (call.output === "file") return await sendFile(visit.files, result as Download, request);
    if (call.output === "text") return new Response(result as string, { headers: plainText });
    return { status: call.isLeftToJob?.(result) ? 202 : 200, jsonText: JSON.stringify(result ?? null) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await body.discardUploadsAfter(error);
    const ownBody = call.refusalBody?.(error);
    if (ownBody === undefined) throw error;
    return json(ownBody, refusalInit(error));
  }
}

const plainText = { "Content-Type": "text/plain", "X-Content-Type-Options": "nosniff" };

async function readBody({ body: { signedBy, byteLimit } = {} }: AnyCall, body: RequestBody, request: Asking) {
  if (!signedBy) return body.read(byteLimit);
  return { bytes: await body.readBytes(byteLimit), signature: request.headers.get(signedBy) ?? "" };
}

function isCookieWrite({ method, path }: AnyCall, { headers }: Asking): boolean {
  if (method === "GET" || readBearer(headers.get("Authorization"))) return false;
  // These calls need no Origin, though a foreign one is still refused.
  return headers.get("Origin") !== null || !path.startsWith("/api/auth/");
}
