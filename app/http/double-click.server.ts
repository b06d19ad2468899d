import { createHash } from "node:crypto";
import type { Unchecked, Visit } from "~/access/operation.server";
import { Upload } from "~/platform/files/upload.server";

const rememberedMilliseconds = 10_000;

const answers = new Map<string, Promise<unknown>>();

/** Whether the browser itself sent the form, and will draw the answer as a new page. */
export const wantsDocument = (request: Request): boolean =>
  request.headers.get("Accept")?.includes("text/html") ?? false;

/**
 * Without script nothing stops a second click, and the browser shows only the answer to that one. So the same
 * fields from the same drawing of a page get the first answer again, and the command runs once.
 */
export async function answerOnce<Answer>(
  visit: Visit,
  request: Request,
  input: Unchecked,
  run: () => Promise<Answer>,
): Promise<Answer> {
  if (!input.drawingId || !wantsDocument(request)) return run();

  const sent = JSON.stringify([visit.sessionId, request.url, input], (_name, value: unknown) =>
    value instanceof Upload ? value.bytes.sha256 : value,
  );
  const key = createHash("sha256").update(sent).digest("base64");
  if (!answers.has(key)) {
    const running = run();
    const forget = (): void => void answers.delete(key);
    answers.set(key, running);
    running.then(() => setTimeout(forget, rememberedMilliseconds).unref(), forget);
  }
  const answer = await answers.get(key);
  return (answer instanceof Response ? answer.clone() : answer) as Answer;
}
