import { describe, expect, test } from "vitest";
import { rssFeed, timesPage } from "../../../../test/support/pages";
import { chooseLines } from "./choose-lines.server";
import { inThread } from "./in-thread.server";
import { parseAnswer } from "./parse.server";

const url = new URL("https://example.org/news/");
const parse = (body, { type = "text/html; charset=utf-8", part = null } = {}) =>
  parseAnswer({ body: Buffer.from(body), headers: { "content-type": type } }, part);
const textsOf = (parsed, part = null) => chooseLines(parsed, part, url).map(({ text }) => text);
const read = async (body, options = {}) => textsOf(await parse(body, options), options.part);

describe("a page", () => {
  test("reads as lines and rows, without its scripts, menus and frame", async () => {
    expect(
      await read(timesPage({ "Visa <b>de</b>\n visita": "30&nbsp;días", "<p>A</p><p>B</p>": "" })),
    ).toEqual([
      ...["Tiempos de trámite", "Visas", "Trámite | Tiempo", "Visa de visita | 30 días", "A B | –"],
      ...["Avisos", "Las oficinas atienden de lunes a viernes."],
    ]);
  });

  test("keeps an article's own header, a closed tab and a table that only lays it out", async () => {
    const html = `<table><tr><td><article><header><h2><button>Fees</button></h2></header>
      <div hidden>One<br>T&shy;wo &lt;b&gt;\u0001</div></article><td>Aside</table>`;
    expect(await read(html)).toEqual(["Fees", "One", "Two <b>", "Aside"]);
  });

  test("is found again by the names of its parts", async () => {
    const page = await parse(`<p>Before</p><main><h2>Round 313</h2><p>Open</p><h3>Scores</h3>
      <table><tr><td>a<td>1</table><table><tr><td>b<td>2</table><h2>Step 1</h2>x<h2>Step 2</h2>y</main><p>After`);

    expect(textsOf(page, "@section 1 Round 312")).toEqual(["Round 313", "Open", "Scores", "a | 1", "b | 2"]);
    expect(textsOf(page, "@table 2 Scores")).toEqual(["b | 2"]);
    expect(textsOf(page, "@section 1 Step 2")).toEqual(["Step 2", "y"]);
    expect(textsOf(page, "@main 1")).toEqual(textsOf(page).slice(1, -1));
    expect(() => textsOf(page, "@section 1 Step 3")).toThrow("partMissing");
  });

  test("gives what a selector names once, even a footer", async () => {
    const html =
      "<footer><div>Updated <nav>Top</nav></div></footer><table><tr><td>a<td>1<tr><td>b<td>2</table>";
    expect(await read(html, { part: "footer, footer div, tr:last-child" })).toEqual(["Updated", "b | 2"]);
  });

  const windows1252 = (text) => Buffer.from(text.replace("€", "\x80"), "latin1");
  test.each([
    ["in its header", "text/html; charset=windows-1252", windows1252("<p>Trámite €")],
    ["nowhere", "text/html", windows1252("<p>Trámite €")],
    ["nowhere, in UTF-8", "text/html", "<p>Trámite €"],
    ["in a late meta", "text/html", `<!--${" ".repeat(3000)}--><meta charset="utf-8"><p>Trámite €`],
    ["nowhere, as a feed", "application/xml", rssFeed(["Trámite €"])],
    [
      "as XML does",
      "text/xml",
      windows1252(rssFeed(["Trámite €"]).replace("?>", ' encoding="windows-1252"?>')),
    ],
  ])("that states its encoding %s reads right", async (_where, type, body) => {
    expect(await read(body, { type })).toEqual(["Trámite €"]);
  });

  test.each([
    ["needsScript", '<div id="app">Cargando…</div><script src="app.js"></script>', {}],
    ["empty", "<img src=a.png>", {}],
    ["pdf", "%PDF-1.7", {}],
    ["notAPage", "{}", { type: "application/json" }],
    ["badFeed", "<sitemap/>", { type: "application/xml" }],
    ["badEncoding", "<p>Text", { type: "text/html; charset=x-user-defined" }],
    ["badSelector", "<p>Text", { part: "p:nonsense(" }],
    ["partEmpty", "<p>Text</p><div></div>", { part: "div" }],
    ["tooLong", "<p>Line".repeat(3001), {}],
    ["tooComplex", "<p>Line".repeat(50_001), {}],
  ])("is refused as %s", (reason, body, options) =>
    expect(read(body, options)).rejects.toMatchObject({ reason }),
  );

  test.each([
    ["time", "for (;;);", { milliseconds: 50, megabytes: 64 }],
    ["memory", "for (const all = []; ; ) all.push([{}]);", { milliseconds: 50_000, megabytes: 16 }],
  ])("is given up on when its parser runs out of %s", (_what, source, limits) =>
    expect(inThread(source, {}, limits)).rejects.toMatchObject({ reason: "tooComplex" }),
  );
});

test("an Atom feed gives its entries as text, newest first, with web links alone", async () => {
  const feed = await parse(`<feed xmlns="http://www.w3.org/2005/Atom"><title>News</title>
    <entry><id>1</id><title>a &lt; b</title><updated>2026-01-01T00:00:00Z</updated><link href="javascript:go()"/></entry>
    <entry><id>2</id><title>Round</title><updated>2026-02-01T00:00:00Z</updated><link href="2"/>
      <summary type="html">&lt;p&gt;500 &lt;b&gt;invited&lt;/b&gt;&lt;script&gt;go()&lt;/script&gt;</summary></entry>
  </feed>`);
  expect(chooseLines(feed, null, url).map(({ text, link }) => [text, link])).toEqual([
    ["Round — 500 invited", "https://example.org/news/2"],
    ["a < b", undefined],
  ]);
});
