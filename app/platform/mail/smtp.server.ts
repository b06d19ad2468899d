import type { SendMailOptions, SMTPSentMessageInfo, Transporter } from "nodemailer";
import type { mails } from "~db/schema/mails";
import type { MailSettings, Settings } from "../settings.server";

type Row = typeof mails.$inferSelect;
type Mail = Pick<Row, "toAddress" | "toName" | "replyTo" | "subject" | "text" | "html"> &
  Partial<Pick<Row, "calendar" | "unsubscribeUrl">> & { isByHand?: boolean };

export interface Outcome {
  /** `deferred` surely did not leave and may go later. `unknown` was written out, and no answer came. */
  status: "sent" | "deferred" | "failed" | "unknown";
  lastError: string | null;
  /** The recipients that the server turned down, when it took the mail for the others. */
  refused?: string[];
}

/** The bare address that mail comes from, or will once a server is set. */
export const senderAddress = ({ mail, appUrl }: Settings): string =>
  /<(.+)>/.exec(mail?.from ?? "")?.[1] ?? mail?.from ?? `no-reply@${new URL(appUrl).hostname}`;

export interface Connection {
  /** One mail at a time. */
  handOver(mail: Mail): Promise<Outcome>;
  close(): void;
}

/** RFC 8058. Folding would put a space in the address. */
const oneClickHeaders = (url: string) => ({
  "List-Unsubscribe": { prepared: true, value: `<${url}>` },
  "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
});

/** Sends one mail at a time, and says what became of it. It never throws. */
export function sendingThrough(transport: Transporter<Pick<SMTPSentMessageInfo, "rejected">>) {
  let isWrittenOut = false;
  transport.use("stream", ({ message }, done) => {
    message.processFunc((content) => content.once("end", () => (isWrittenOut = true)));
    done();
  });

  return async function send(message: SendMailOptions): Promise<Outcome> {
    isWrittenOut = false;
    try {
      const { rejected } = await transport.sendMail(message);
      return { status: "sent", lastError: null, ...(rejected.length > 0 && { refused: rejected }) };
    } catch (error) {
      const { responseCode, message: lastError } = error as Error & { responseCode?: number };
      if (responseCode) return { status: responseCode < 500 ? "deferred" : "failed", lastError };
      return { status: isWrittenOut ? "unknown" : "deferred", lastError };
    }
  };
}

/** It connects at the first mail, and stays open for the next when `pool` is set. */
export async function openConnection(
  { url, from }: MailSettings,
  senderName: string,
  { pool }: { pool: boolean },
): Promise<Connection> {
  const { createTransport } = await import("nodemailer");
  // Left to itself, a pool sends a mail again when the connection drops under it.
  const pooling = pool && { pool, maxConnections: 1, maxRequeues: 0 };
  const transport = createTransport({ url, connectionTimeout: 15_000, socketTimeout: 60_000, ...pooling });
  const send = sendingThrough(transport);

  const handOver = (mail: Mail): Promise<Outcome> =>
    send({
      from: from.includes("<") ? from : { name: senderName, address: from },
      to: { name: mail.toName ?? "", address: mail.toAddress },
      replyTo: mail.replyTo ?? undefined,
      subject: mail.subject,
      text: mail.text ?? undefined,
      html: mail.html ?? undefined,
      // Gmail and Outlook do not show a picture that is written into the HTML.
      attachDataUrls: true,
      icalEvent: mail.calendar ?? undefined,
      headers: {
        ...(!mail.isByHand && { "Auto-Submitted": "auto-generated" }),
        ...(mail.unsubscribeUrl && oneClickHeaders(mail.unsubscribeUrl)),
      },
    });
  return { handOver, close: () => transport.close() };
}

export const handOver = async (settings: MailSettings, senderName: string, mail: Mail): Promise<Outcome> =>
  (await openConnection(settings, senderName, { pool: false })).handOver(mail);
