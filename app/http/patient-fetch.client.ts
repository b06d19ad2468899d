import type { FormOutcome } from "./form-outcome";
import { sendUpload } from "./upload.client";

const retryMilliseconds = 2000;
const gatewayErrors = [502, 503, 504];

/**
 * Remix 2 replaces the page with an error when one of its requests fails, and has no hook before that. On a
 * weak connection this would lose what was typed. So a load waits for the network to come back, and a form
 * gets a refusal that it can show while keeping its fields.
 */
export function makeRemixPatient(): void {
  const send = window.fetch.bind(window);

  window.fetch = async (resource, options = {}) => {
    if (typeof resource !== "string" || !/[?&]_data=/.test(resource)) return send(resource, options);

    for (;;) {
      const response = await (hasFiles(options.body)
        ? sendUpload(resource, options.body, options.signal)
        : send(resource, options).catch(() => null));
      options.signal?.throwIfAborted();
      if (response && !gatewayErrors.includes(response.status)) return response;
      if (options.body) return offlineAnswer(options.body as FormData | URLSearchParams);
      await new Promise((resolve) => setTimeout(resolve, retryMilliseconds));
    }
  };
}

const hasFiles = (body: unknown): body is FormData =>
  body instanceof FormData && [...body.values()].some((value) => value instanceof File && value.size > 0);

function offlineAnswer(body: FormData | URLSearchParams): Response {
  const outcome: FormOutcome = {
    form: body.get("form") as string,
    values: {},
    failure: { code: "offline", message: "" },
  };
  const headers = { "Content-Type": "application/json", "X-Remix-Response": "yes" };
  return new Response(JSON.stringify(outcome), { status: 503, headers });
}
