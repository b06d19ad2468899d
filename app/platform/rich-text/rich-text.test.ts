import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { refusalOf } from "../../../test/support/money";
import { readPdf } from "../../../test/support/pdf";
import { guest } from "../../../test/support/people";
import { makePhoto } from "../../../test/support/specimens";
import { writePdf } from "../pdf/write-pdf.server";
import { formatClasses, highlights, textColors } from "./formats";
import { sanitizeRichText } from "./sanitize.server";
import { richTextToBlocks } from "./to-pdf.server";
import { elementsOf, parseHtml, textsOf } from "./tree.server";
import { fillVariables } from "./variables.server";

const sanitize = (html) => sanitizeRichText("body", html, ["name"]);
const photo = `data:image/jpeg;base64,${(await makePhoto()).toString("base64")}`;

const everyFormat = [
  ...[1, 2, 3, 4, 5, 6].map((level) => `<h${level}>Título ${level}</h${level}>`),
  "<p><strong>negrita</strong> <em>cursiva</em> <u>subrayado</u> <s>tachado</s> <code>código</code></p>",
  '<p class="ql-align-center">H<sub>bajo</sub> m<sup>alto</sup> <span class="ql-size-large ql-font-serif">grande</span></p>',
  '<p class="ql-indent-2 ql-direction-rtl"><span class="ql-color-red ql-bg-yellow">rojo</span></p>',
  "<blockquote>cita</blockquote>",
  "<pre>uno\n  dos</pre>",
  "<ol><li>primero<ol><li>letra<ol><li>romano</li></ol></li></ol></li><li>segundo<ul><li>viñeta</li></ul></li></ol>",
  '<p><a href="https://example.com/a" target="_blank" rel="noopener noreferrer">enlace</a></p>',
  `<p><img src="${photo}" alt=""></p>`,
  '<iframe src="https://www.youtube-nocookie.com/embed/abcdefghijk" title="YouTube" loading="lazy" referrerpolicy="strict-origin"></iframe>',
].join("\n");

describe("the sanitiser", () => {
  test("keeps every format of the editor as it is", async () => {
    expect(await sanitize(everyFormat)).toBe(everyFormat);
  });

  test.each([
    [
      '<p onclick="go()" style="color:red" class="hidden ql-align-right" id="a">Hola</p>',
      '<p class="ql-align-right">Hola</p>',
    ],
    ["<script>go()</script><style>p{}</style><p>Hola</p>", "<p>Hola</p>"],
    [
      '<p><a href="javascript:go()">Hola</a></p>',
      '<p><a target="_blank" rel="noopener noreferrer">Hola</a></p>',
    ],
    ["<form><input><svg><text>Hola</text></svg></form>", "<p>Hola</p>"],
    ["Uno & dos\n\n3 < 4, <b>sí</b>", "<p>Uno &amp; dos</p>\n<p>3 &lt; 4, <b>sí</b></p>"],
    ["<table><tr><td>1</td><td>500</td></tr><tr><td>2</td></tr></table>", "<p>1</p>\n<p>500</p>\n<p>2</p>"],
    ["<div>Uno</div><div>Dos</div>", "<p>Uno</p>\n<p>Dos</p>"],
    ["<p><br></p> <h1> </h1>", null],
  ])("makes %j into %j", async (html, expected) => {
    expect(await sanitize(html)).toBe(expected);
  });

  test.each([
    ["<p>{{nombre}}</p>", "editor.unknownVariable"],
    ["<p>{{na<b>me</b>}}</p>", "editor.brokenVariable"],
    ["<p>{{name}</p>", "editor.brokenVariable"],
    ['<a href="https://example.com/{{name}}">a</a>', "editor.brokenVariable"],
    ['<img src="https://example.com/logo.png">', "editor.outsidePicture"],
    ['<img src="data:image/png;base64,AAAA">', "editor.damagedPicture"],
    ['<iframe src="https://example.com"></iframe>', "editor.notAVideo"],
    ["<span>".repeat(100), "editor.tooDeep"],
  ])("refuses %.50s", async (html, code) => {
    expect(await refusalOf(sanitize(html))).toBe(code);
  });

  test("gives a PDF whatever it lets through", async () => {
    const parts =
      "<p> </p> <ol> <ul> </ul> <li> <pre> <h2> </h2> <b> </b> <br> <blockquote> <div> <table> <td> á \n".split(
        " ",
      );
    await fc.assert(
      fc.asyncProperty(fc.array(fc.constantFrom(...parts), { maxLength: 25 }), async (pieces) => {
        const blocks = richTextToBlocks((await sanitize(pieces.join(""))) ?? "");
        const letters = blocks
          .flatMap(({ spans }) => spans.map(({ text }) => text))
          .join("")
          .replace(/\s/g, "");
        expect(letters).toBe(pieces.filter((piece) => piece === "á").join(""));
      }),
    );
  });
});

test("a variable's value stays text, whatever it holds", () => {
  const awkward = fc.constantFrom("<b>", "</p>", "&amp;", "{{name}}", "$&", '"', "ñ");
  fc.assert(
    fc.property(fc.array(awkward, { minLength: 1 }), (parts) => {
      const tree = parseHtml(fillVariables("<p>{{ name }}</p>", () => parts.join("")));
      expect([textsOf(tree).map(({ value }) => value), elementsOf(tree, "b")]).toEqual([
        [parts.join("")],
        [],
      ]);
    }),
  );
});

describe("a PDF", () => {
  const blocks = richTextToBlocks(everyFormat);
  const blockOf = (word) => blocks.find(({ spans }) => spans?.some(({ text }) => text.includes(word)));
  const spanOf = (word) => blockOf(word).spans.find(({ text }) => text.includes(word));

  test.each([
    ["Título 1", { size: 18, isBold: true }, { isHeading: true }],
    ["negrita", { isBold: true }, {}],
    ["cursiva", { isItalic: true }, {}],
    ["subrayado", { isUnderlined: true }, {}],
    ["tachado", { isStruck: true }, {}],
    ["código", { family: "monospace" }, {}],
    ["bajo", { script: "sub" }, { align: "center" }],
    ["alto", { script: "super" }, {}],
    ["grande", { size: 15, family: "serif" }, {}],
    ["rojo", { color: textColors.red, background: highlights.yellow }, { indent: 44, isRightToLeft: true }],
    ["cita", {}, { frame: "quote" }],
    ["uno\n  dos", { family: "monospace" }, { frame: "code" }],
    ["enlace", { link: "https://example.com/a" }, {}],
  ])("sets %j in its format", (word, style, layout) => {
    expect([spanOf(word), blockOf(word)]).toMatchObject([style, layout]);
  });

  test("numbers lists as the screen does, holds the picture and names the video", async () => {
    const pdf = await writePdf(await guest(), { title: "Formatos", language: "es", blocks });
    expect((await readPdf(pdf)).join()).toMatch(
      /1\. primero a\. letra i\. romano 2\. segundo • viñeta enlace ▶ https:\/\/youtu.be\/abcdefghijk/,
    );
    expect(pdf.includes("/DCTDecode")).toBe(true);
  });
});

test("the stylesheet has every format, in the colours of the PDF", () => {
  const stylesheet = readFileSync("app/components/rich-text.css", "utf8").replace(/\s+/g, " ");
  const rules = [
    ...formatClasses.map((name) => `.${name} {`),
    ...Object.entries(textColors).map(([name, color]) => `.ql-color-${name} { color: ${color};`),
    ...Object.entries(highlights).map(([name, color]) => `.ql-bg-${name} { background-color: ${color};`),
  ];
  expect(rules.filter((rule) => !stylesheet.includes(rule))).toEqual([]);
});
