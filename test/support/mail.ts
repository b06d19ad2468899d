import { onTestFinished } from "vitest";
import { getRuntime } from "~/platform/runtime.server";
import { startSmtp } from "./smtp";

/** Points the product at a mail server of this test's own. */
export async function serveSmtp(options = {}) {
  const smtp = await startSmtp(options);
  const { settings } = getRuntime();
  settings.mail = { url: smtp.url, from: "firma@example.com" };
  onTestFinished(() => {
    settings.mail = null;
    return smtp.stop();
  });
  return smtp;
}
