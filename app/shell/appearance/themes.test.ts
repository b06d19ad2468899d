import { readFileSync } from "node:fs";
import { interpolate, wcagContrast } from "culori";
import fc from "fast-check";
import { expect, test } from "vitest";
import { themes } from "~db/vocabulary";
import { brandTheme } from "./brand-theme.server";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

function colorsIn(css, scheme) {
  const declared = css.matchAll(/--color-([\w-]+): (?:light-dark\((#\w+), (#\w+)\)|(#\w+));/g);
  return Object.fromEntries(
    [...declared].map(([, name, light, dark, both]) => [name, both ?? { light, dark }[scheme]]),
  );
}

const neutral = read("../theme.css");

/** Every pair of text and surface that the screens use, and that falls short of WCAG AA. */
function unreadablePairs(themeCss) {
  return ["light", "dark"].flatMap((scheme) => {
    const colors = colorsIn(neutral + themeCss, scheme);
    colors.hovered = interpolate([colors.card, colors.primary])(0.9);
    // A side menu or a top bar in one of these two always has the dark scheme.
    const bars = scheme === "dark" ? ["sidebar", "primary-deep"] : [];
    const surfaces = ["background", "card", "muted", "primary-soft", ...bars];
    const pairs = [
      ...["foreground", "muted-foreground", "primary"].flatMap((text) =>
        surfaces.map((surface) => [text, surface]),
      ),
      ...["primary", "hovered", "destructive"].map((surface) => ["primary-foreground", surface]),
      ...["destructive", "success", "warning"].flatMap((tone) => [
        [tone, `${tone}-soft`],
        [tone, "card"],
      ]),
      ["white", "primary-deep"],
    ];
    return pairs
      .filter(([text, surface]) => !(wcagContrast(colors[text], colors[surface]) >= 4.5))
      .map(([text, surface]) => `${text} on ${surface}, ${scheme}`);
  });
}

test.each(themes.filter((theme) => theme !== "brand"))(
  "the %s theme has AA contrast in both schemes",
  (theme) => {
    const [block] = read("./themes.css").match(new RegExp(`\\[data-theme="${theme}"\\] \\{[^}]+`));
    expect(unreadablePairs(block)).toEqual([]);
  },
);

test("the brand theme has AA contrast in both schemes, whatever the firm's colour", () => {
  const color = fc
    .integer({ min: 0, max: 0xffffff })
    .map((value) => `#${value.toString(16).padStart(6, "0")}`);
  const extremes = ["#000000", "#ffffff", "#808080", "#ffff00", "#00ff00", "#00ffff", "#0000ff", "#ff0000"];
  fc.assert(
    fc.property(color, (brandColor) => {
      expect(unreadablePairs(brandTheme(brandColor))).toEqual([]);
    }),
    { seed: 2026, numRuns: 1000, examples: extremes.map((each) => [each]) },
  );
});

test("a brand colour that is readable already is kept as it is", () => {
  expect(colorsIn(brandTheme("#8a1538"), "light").primary).toBe("#8a1538");
  expect(colorsIn(brandTheme("#ffd200"), "dark").primary).toBe("#ffd200");
});
