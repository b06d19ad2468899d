import PostalMime, { type Email } from "postal-mime";
import { storable } from "~/platform/input/fields.server";
import { toCorrespondents } from "../addresses.server";
import { sanitizeMail } from "../html.server";
import { keepProblem } from "../problems.server";
import { digest, identify, type NewMail } from "../records.server";

interface Message {
  identity: string;
  mail: Omit<NewMail, "ownerId" | "folder" | "unread">;
  attachments: { name: string; contentId: string | null; content: Uint8Array }[];
}

const longestBody = 2_000_000;
/** The parser's time grows with the square of the nesting. */
const mostTags = 20_000;

const blank: Email = { headers: [], headerLines: [], attachments: [] };

/** No mail may stop those behind it. One that cannot be read comes whole, as a file, under what headers it has. */
export async function readMessage(source: Buffer, arrivedAt: Date): Promise<Message> {
  try {
    return await toMessage(await PostalMime.parse(source), source, arrivedAt);
  } catch {
    const head = source.subarray(0, Math.max(source.indexOf("\r\n\r\n"), 0));
    const { mail, identity } = await toMessage(
      await PostalMime.parse(head).catch(() => blank),
      source,
      arrivedAt,
    );
    return {
      identity,
      mail: { ...mail, problem: keepProblem("unreadable") },
      attachments: [{ name: "mail.eml", contentId: null, content: source }],
    };
  }
}

async function toMessage(email: Email, source: Buffer, arrivedAt: Date): Promise<Message> {
  const written = new Date(email.date ?? "");
  const isDated = written.getTime() > 0;
  const subject = storable((email.subject ?? "").slice(0, 1000)).trim();
  const messageId = email.messageId ? storable(email.messageId.slice(0, 500)) : null;
  const shown = (email.html ?? "").slice(0, longestBody).split("<", mostTags).join("<");
  const isCut = shown !== (email.html ?? "") || (email.text ?? "").length > longestBody;
  const html = shown ? storable(sanitizeMail(shown)) : null;
  const { convert } = await import("html-to-text");
  const selectors = [
    { selector: "img", format: "skip" },
    { selector: "style", format: "skip" },
    { selector: "tr", format: "block" },
    { selector: "td", format: "block" },
  ];
  const text = email.text?.trim() || convert(html ?? "", { wordwrap: false, selectors });
  const attachments = email.attachments.map(({ filename, mimeType, contentId, content }) => ({
    name: filename ?? mimeType.replace("/", "."),
    contentId: contentId ? storable(contentId).replace(/^<|>$/g, "") : null,
    content: typeof content === "string" ? Buffer.from(content) : new Uint8Array(content),
  }));

  return {
    identity: messageId && isDated ? identify({ messageId, date: written, subject }) : digest(source),
    mail: {
      messageId,
      references:
        storable(email.references ?? email.inReplyTo ?? "")
          .match(/<[^<>\s]+>/g)
          ?.slice(-20) ?? [],
      from: toCorrespondents(email.from && [email.from])[0] ?? { address: "", name: null },
      to: toCorrespondents(email.to),
      cc: toCorrespondents(email.cc),
      bcc: toCorrespondents(email.bcc),
      replyTo: toCorrespondents(email.replyTo),
      subject,
      text: storable(text.slice(0, longestBody)),
      html,
      // One from the future would stay at the top of the list.
      date: isDated && written < arrivedAt ? written : arrivedAt,
      problem: isCut ? keepProblem("cutShort") : null,
    },
    attachments: isCut
      ? [{ name: "mail.eml", contentId: null, content: source }, ...attachments]
      : attachments,
  };
}
