import fc from "fast-check";
import { expect, test } from "vitest";
import { readSpans, splitAtLinks } from "./formatting";

const spell = (spans, show) =>
  spans.map((span) => (span.spans ? show(span, spell(span.spans, show)) : show(span))).join("");

const describeSpan = ({ style, address, text }, inner) =>
  style ? `<${style} ${inner}>` : address ? `<${address}>` : text;

test.each([
  ["Hola, *Ana*: _ya ~casi~_ está", "Hola, <bold Ana>: <italic ya <struck casi>> está"],
  ["`*a*` y ```b c```", "<code *a*> y <code b c>"],
  ["2*3*4, mi_archivo_final, * uno * dos, ____", "2*3*4, mi_archivo_final, * uno * dos, ____"],
  ["Vea www.canada.ca.", "Vea <https://www.canada.ca>."],
  ["(https://a.test/_b_/c_(d))", "(<https://a.test/_b_/c_(d)>)"],
  ["*https://a.test*", "<bold <https://a.test>>"],
  ["https://a.test/token?token=ab_", "<https://a.test/token?token=ab_>"],
])("%s", (text, expected) => {
  expect(spell(readSpans(text), describeSpan)).toBe(expected);
});

test("no character is lost", () => {
  const piece = fc.constantFrom("*", "_", "~", "`", "a", " ", "\n", "www.", "(", ")", "😀");
  const asTyped = ({ mark, text }, inner) => text ?? mark + inner + mark;
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 40, size: "max" }), (text) => {
      expect(spell(readSpans(text), asTyped)).toBe(text);
    }),
  );
});

test("plain text is split at its links alone", () => {
  expect(splitAtLinks("*Vea* (https://example.com/a?b=1), www.example.org. No javascript:go()")).toEqual([
    "*Vea* (",
    "https://example.com/a?b=1",
    "), ",
    "www.example.org",
    ". No javascript:go()",
  ]);
});
