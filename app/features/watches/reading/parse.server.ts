import { MIMEType } from "node:util";
import type { OutboundResponse } from "~/platform/outbound/request.server";
import { isSelector } from "../parts";
import { inThread } from "./in-thread.server";
import threadSource from "./parse-thread.cjs?raw";
import { Unreadable } from "./unreadable";

export interface Order {
  bytes: Uint8Array;
  type: string;
  charset: string | undefined;
  selector: string | null;
}

/** A line of a page, and where it stands. */
export interface Block {
  text: string;
  /** Of a heading. */
  level?: number;
  /** Which of the page's tables it is in. */
  table?: number;
  isInMain?: boolean;
}

export interface Entry {
  id: string | undefined;
  title: string;
  summary: string;
  link: string | undefined;
  date: string | undefined;
}

export interface ParsedPage {
  kind: "page";
  title: string;
  hasScript: boolean;
  blocks: Block[];
  /** What a typed selector matched, if anything. */
  selected: Block[] | null;
}

export interface ParsedFeed {
  kind: "feed";
  title: string;
  entries: Entry[];
}

export type Parsed =
  ParsedPage | ParsedFeed | { kind: "badEncoding" | "badFeed" | "badSelector" | "tooComplex" };

const readableType = /^text\/(html|plain)$|^(text|application)\/(\w+\+)?xml$/;

export async function parseAnswer(
  { headers, body }: Pick<OutboundResponse, "headers" | "body">,
  part: string | null,
): Promise<ParsedPage | ParsedFeed> {
  const { essence: type, params } = readType(headers["content-type"]);
  if (type === "application/pdf" || body.toString("latin1", 0, 5) === "%PDF-") throw new Unreadable("pdf");
  if (!readableType.test(type)) throw new Unreadable("notAPage");

  const selector = isSelector(part) ? part : null;
  const order: Order = { bytes: body, type, charset: params.get("charset") ?? undefined, selector };
  const parsed = await inThread<Parsed>(threadSource, order);
  if (parsed.kind === "page" || parsed.kind === "feed") return parsed;
  throw new Unreadable(parsed.kind);
}

function readType(header = ""): MIMEType {
  try {
    return new MIMEType(header);
  } catch {
    return new MIMEType("text/html");
  }
}
