import { solveChallenge, type Challenge } from "altcha-lib";
import { deriveKey } from "altcha-lib/algorithms/web/pbkdf2";

export async function solveCaptcha(controller: AbortController): Promise<string> {
  const response = await fetch("/api/auth/captcha", { signal: controller.signal });
  const challenge = (await response.json()) as Challenge;
  const solution = await solveChallenge({ challenge, deriveKey, controller });
  return solution ? btoa(JSON.stringify({ challenge, solution })) : "";
}
