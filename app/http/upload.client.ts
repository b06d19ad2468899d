import type { UploadReport } from "./form-outcome";

const retryMilliseconds = 2000;
const attempts = 90;

const report = (detail: UploadReport): boolean => dispatchEvent(new CustomEvent("upload", { detail }));

/** Only XMLHttpRequest tells how much has been sent. It answers "cut" when the server cannot have had it all. */
function attempt(url: string, body: FormData, signal?: AbortSignal | null): Promise<Response | "cut" | null> {
  const form = body.get("form") as string;
  const request = new XMLHttpRequest();
  let isWhole = false;
  signal?.addEventListener("abort", () => request.abort());
  request.upload.onprogress = ({ loaded, total }) => report({ form, share: loaded / total });
  request.upload.onload = () => (isWhole = true);

  return new Promise((resolve) => {
    request.onloadend = () => {
      const { status, responseText } = request;
      if (status === 0) return resolve(isWhole ? null : "cut");
      const headers = request.getAllResponseHeaders().trim().split("\r\n");
      const pairs = headers.map((line) => line.split(/: (.*)/, 2) as [string, string]);
      resolve(new Response(responseText || null, { status, headers: pairs }));
    };
    request.open("POST", url);
    request.send(body);
  });
}

/** Sends a form with files, again by itself for some minutes if it is cut off on the way. Null when it failed. */
export async function sendUpload(
  url: string,
  body: FormData,
  signal?: AbortSignal | null,
): Promise<Response | null> {
  for (let count = 0; count < attempts && !signal?.aborted; count++) {
    const outcome = await attempt(url, body, signal);
    if (outcome !== "cut") return outcome;
    report({ form: body.get("form") as string, share: null });
    await new Promise((resolve) => setTimeout(resolve, retryMilliseconds));
  }
  return null;
}
