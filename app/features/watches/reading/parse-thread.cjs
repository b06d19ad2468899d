// Runs in a thread of its own, and turns the bytes of a page or a feed into lines of text.
const { isUtf8 } = process.getBuiltinModule("node:buffer");
const { createRequire } = process.getBuiltinModule("node:module");
const threads = process.getBuiltinModule("node:worker_threads");

/** @import { Block, Entry, Order, Parsed } from "./parse.server" */
/** @typedef {ReturnType<import("cheerio").CheerioAPI["root"]>[number]["children"][number]} Node */
/** @typedef {Omit<Block, "text">} Place */

/** @type {{ parentPort: typeof threads.parentPort, workerData: Order & { resolveFrom: string } }} */
const thread = threads;
const { bytes, type, charset, selector, resolveFrom } = thread.workerData;

/**
 * @type {{
 *   (name: "cheerio"): typeof import("cheerio"),
 *   (name: "encoding-sniffer"): typeof import("encoding-sniffer"),
 *   (name: "feedsmith"): typeof import("feedsmith"),
 * }}
 */
const load = createRequire(resolveFrom);

const mostBlocks = 50_000;
const mostEntries = 300;

const unread = "script, style, noscript, template, svg, iframe, object, audio, video, select, textarea";
const menus = "nav, [role=navigation], [role=menu], [role=menubar], [role=search]";
const frame = "header, footer, [role=banner], [role=contentinfo]";
const blockTags = new Set(
  `address article aside blockquote br caption center dd details div dl dt fieldset figcaption figure footer form
  h1 h2 h3 h4 h5 h6 header hr legend li main ol p pre section summary table td th tr ul`.split(/\s+/),
);
const invisible = /(?!\s)\p{Cc}|[\u00ad\u200b\u2060\ufeff\p{Bidi_Control}]/gu;

/** @param {string} text */
const tidy = (text) => text.replace(invisible, "").replace(/\s+/g, " ").toWellFormed().normalize().trim();

/** @param {Node[]} nodes */
const textOf = (nodes) =>
  readBlocks(nodes)
    .map(({ text }) => text)
    .join(" ");

/**
 * A line for each paragraph, heading, item and table row, whatever the markup inside it.
 * @param {Node[]} roots
 * @param {Set<Node>} dataTables
 * @returns {Block[]}
 */
function readBlocks(roots, dataTables = new Set()) {
  /** @type {Block[]} */
  const blocks = [];
  let pending = "";
  let tableCount = 0;

  /** @param {Place} place */
  function endLine(place) {
    const text = tidy(pending);
    pending = "";
    if (text && blocks.push({ text, ...place }) > mostBlocks) throw new RangeError("Too many lines");
  }

  /** @param {Node} node @param {Place} outer */
  function visit(node, outer) {
    if (node.nodeType === 3) pending += node.data;
    if (!("attribs" in node)) return;
    const { name, attribs, children } = node;
    if (!blockTags.has(name)) return children.forEach((child) => visit(child, outer));

    endLine(outer);
    const place = { ...outer };
    if (name === "main" || attribs.role === "main") place.isInMain = true;
    if (dataTables.has(node)) place.table = ++tableCount;
    if (/^h\d$/.test(name)) {
      place.level = Number(name[1]);
      pending = textOf(children);
    } else if (name === "tr" && node.parent?.parent && dataTables.has(node.parent.parent)) {
      const cells = children.filter((child) => "attribs" in child).map((cell) => textOf([cell]));
      pending = cells.some(Boolean) ? cells.map((cell) => cell || "–").join(" | ") : "";
    } else children.forEach((child) => visit(child, place));
    endLine(place);
  }

  for (const root of roots) {
    visit(root, {});
    endLine({});
  }
  return blocks;
}

/** @param {string} html @returns {Parsed} */
function parsePage(html) {
  const $ = load("cheerio").load(html);
  const hasScript = $("script").length > 0;
  const title = tidy($("title").first().text());
  const chosen = new Set(selector ? select($, selector) : []);

  $(unread).empty();
  // A table that holds headings or other tables only lays the page out.
  const dataTables = new Set($("table").not(":has(table, h1, h2, h3)"));
  const outermost = [...chosen].filter(
    (node) =>
      !$(node)
        .parents()
        .toArray()
        .some((each) => chosen.has(each)),
  );
  // A selector is the last word, so what it names is read even if it is a menu.
  $(outermost).find(menus).remove();
  const selected = outermost.length > 0 ? readBlocks(outermost, dataTables) : null;

  $(menus).remove();
  $(frame).not(":is(main, [role=main], article, section) *").remove();
  return { kind: "page", title, hasScript, selected, blocks: readBlocks($("body").toArray(), dataTables) };
}

class BadSelector extends Error {}

/** @param {import("cheerio").CheerioAPI} $ @param {string} css */
function select($, css) {
  try {
    return $.root().find(css).toArray();
  } catch {
    throw new BadSelector();
  }
}

/** A feed's titles and summaries may be HTML. */
function stripMarkup(html = "") {
  if (!/[<&]/.test(html)) return tidy(html);
  const $ = load("cheerio").load(html);
  $(unread).empty();
  return textOf($("body").toArray());
}

/** @param {{ value?: string, type?: string } | undefined} text */
const atomText = (text) => (text?.type?.includes("html") ? stripMarkup(text.value) : tidy(text?.value ?? ""));

/** @param {import("feedsmith").AnyFeed} parsed @returns {Entry[]} */
function listEntries({ format, feed }) {
  if (format === "atom")
    return (feed.entries ?? []).map((entry) => ({
      id: entry.id,
      title: atomText(entry.title),
      summary: atomText(entry.summary ?? entry.content),
      link: entry.links?.find(({ rel = "alternate" }) => rel === "alternate")?.href,
      date: entry.updated ?? entry.published,
    }));
  if (format === "json") return [];
  return (feed.items ?? []).map((item) => ({
    id: "guid" in item ? item.guid?.value : undefined,
    title: stripMarkup(item.title),
    summary: stripMarkup(item.description),
    link: item.link,
    date: "pubDate" in item ? item.pubDate : item.dc?.dates?.[0],
  }));
}

/** @param {string} xml @returns {Parsed | null} */
function parseFeed(xml) {
  let parsed;
  try {
    parsed = load("feedsmith").parseFeed(xml);
  } catch {
    return null;
  }
  if (parsed.format === "json") return null;

  /** @param {Entry} entry */
  const timeOf = ({ date }) => Date.parse(date ?? "") || 0;
  const entries = listEntries(parsed).sort((one, other) => timeOf(other) - timeOf(one));
  const title = parsed.format === "atom" ? atomText(parsed.feed.title) : stripMarkup(parsed.feed.title);
  return { kind: "feed", title, entries: entries.slice(0, mostEntries) };
}

const isHtml = type === "text/html";

/** Null for an encoding that a page may state and the decoder lacks. */
function decode() {
  const { decodeBuffer } = load("encoding-sniffer");
  try {
    return decodeBuffer(Buffer.from(bytes), {
      transportLayerEncodingLabel: charset,
      defaultEncoding: isUtf8(bytes) ? "utf-8" : "windows-1252",
      ...(isHtml && { maxBytes: 65_536 }),
    });
  } catch {
    return null;
  }
}

/** @returns {Parsed} */
function parse() {
  const text = decode();
  if (text === null) return { kind: "badEncoding" };

  // Feeds are served under every type, so the first element tells them from pages.
  const root = /<([a-z][\w:]*)/i.exec(text.replace(/<!--.*?-->/gs, ""))?.[1] ?? "";
  if (/^(\w+:)?(rss|feed|rdf)$/i.test(root)) return parseFeed(text) ?? { kind: "badFeed" };
  if (isHtml || root.toLowerCase() === "html") return parsePage(text);
  if (type.endsWith("xml")) return { kind: "badFeed" };

  const lines = text.split("\n").map(tidy).filter(Boolean);
  if (lines.length > mostBlocks) return { kind: "tooComplex" };
  const blocks = lines.map((line) => ({ text: line }));
  return { kind: "page", title: "", hasScript: false, selected: null, blocks };
}

try {
  thread.parentPort?.postMessage(parse());
} catch (error) {
  if (!(error instanceof BadSelector)) throw error;
  thread.parentPort?.postMessage({ kind: "badSelector" });
}
