import type { mails } from "~db/schema/mails";
import type { MailSettings, Settings } from "../settings.server";

type Row = typeof mails.$inferSelect;
type Mail = Pick<Row, "toAddress" | "toName" | "replyTo" | "subject" | "text" | "html"> &
  Partial<Pick<Row, "calendar">>;

interface Outcome {
  /** `deferred` surely did not leave and may go later. `unknown` was written out, and no answer came. */
  status: "sent" | "deferred" | "failed" | "unknown";
  lastError: string | null;
}

/** The bare address that mail comes from, or will once a server is set. */
export const senderAddress = ({ mail, appUrl }: Settings): string =>
  /<(.+)>/.exec(mail?.from ?? "")?.[1] ?? mail?.from ?? `no-reply@${new URL(appUrl).hostname}`;

export async function handOver(
  { url, from }: MailSettings,
  senderName: string,
  mail: Mail,
): Promise<Outcome> {
  const { createTransport } = await import("nodemailer");
  const transport = createTransport({ url, connectionTimeout: 15_000, socketTimeout: 60_000 });
  let isWrittenOut = false;
  transport.use("stream", ({ message }, done) => {
    message.processFunc((content) => content.once("end", () => (isWrittenOut = true)));
    done();
  });

  try {
    await transport.sendMail({
      from: from.includes("<") ? from : { name: senderName, address: from },
      to: { name: mail.toName ?? "", address: mail.toAddress },
      replyTo: mail.replyTo ?? undefined,
      subject: mail.subject,
      text: mail.text ?? undefined,
      html: mail.html ?? undefined,
      icalEvent: mail.calendar ?? undefined,
      headers: { "Auto-Submitted": "auto-generated" },
    });
    return { status: "sent", lastError: null };
  } catch (error) {
    const { responseCode, message: lastError } = error as Error & { responseCode?: number };
    if (responseCode) return { status: responseCode < 500 ? "deferred" : "failed", lastError };
    return { status: isWrittenOut ? "unknown" : "deferred", lastError };
  }
}
