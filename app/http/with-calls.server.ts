import type { IncomingMessage, ServerResponse } from "node:http";
import type { Asking } from "./asking";
import { jsonHeaders, type Answer } from "./calls/answer.server";
import { writeBody } from "./write-body.server";

type Handler = (
  request: IncomingMessage,
  response: ServerResponse,
  next: (error: unknown) => void,
) => unknown;

interface Options {
  build: { entry: { module: { answerCall: (request: Asking) => Promise<Answer> } } };
}

/** Everything under `/api/`, but for reading the document that describes it. */
const isCall = ({ method, url = "" }: IncomingMessage): boolean =>
  url.startsWith("/api/") && !(url.startsWith("/api/openapi.json") && ["GET", "HEAD"].includes(method ?? ""));

function toAsking(request: IncomingMessage): Asking {
  const { method = "GET", url = "", headers } = request;
  const origin = `http://${headers.host}`;
  return {
    method,
    url: (URL.canParse(origin) ? new URL(origin).origin : "http://localhost") + url,
    headers: { get: (name) => headers[name.toLowerCase()]?.toString() ?? null },
    body: request,
  };
}

async function send(answer: Answer, response: ServerResponse): Promise<void> {
  if ("jsonText" in answer) {
    // With its length known, an answer leaves in one write, and a short one is not compressed.
    const length = Buffer.byteLength(answer.jsonText);
    response.writeHead(answer.status, { ...jsonHeaders, "Content-Length": length }).end(answer.jsonText);
    return;
  }
  response.statusCode = answer.status;
  for (const [name, value] of answer.headers) response.appendHeader(name, value);
  if (answer.body) await writeBody(answer.body, response);
  else response.end();
}

/** Stands before remix-serve's handler. A call has no use for the router, which would be a third of its cost. */
export const withCalls =
  (createPageHandler: (options: Options) => Handler) =>
  (options: Options): Handler => {
    const handlePage = createPageHandler(options);
    const { answerCall } = options.build.entry.module;

    return (request, response, next) =>
      isCall(request)
        ? answerCall(toAsking(request))
            .then((answer) => send(answer, response))
            .catch(next)
        : handlePage(request, response, next);
  };
