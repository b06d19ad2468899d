/** The usual answer is only its text, since making a `Response` and reading it back costs as much as a query. */
export type Answer = Response | { status: number; jsonText: string };

export const jsonHeaders = { "Content-Type": "application/json; charset=utf-8", "Cache-Control": "no-store" };

export const toResponse = (answer: Answer): Response =>
  "jsonText" in answer
    ? new Response(answer.jsonText, { status: answer.status, headers: jsonHeaders })
    : answer;
