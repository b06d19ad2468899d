import { expect, test } from "vitest";
import { readers } from "~/features/timeline/list-timeline.server";
import { languages } from "~/i18n/languages";

const files = import.meta.glob("../app/i18n/locales/*/*.json", { eager: true, import: "default" });
const sources = import.meta.glob("../app/platform/events/types.ts", {
  eager: true,
  query: "?raw",
  import: "default",
});

const flatten = (texts, prefix) =>
  Object.entries(texts).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );

function textsIn(language) {
  const own = Object.entries(files).filter(([path]) => path.includes(`/${language}/`));
  return Object.fromEntries(
    own.flatMap(([path, texts]) => flatten(texts, `${path.match(/(\w+)\.json$/)[1]}:`)),
  );
}

const variablesOf = (texts) =>
  Object.fromEntries(
    Object.entries(texts).map(([key, text]) => [key, (text.match(/\{\{\w+\}\}/g) ?? []).sort()]),
  );

// That the code uses only keys that exist in English is the type checker's to prove.
test.each(languages)("%s has every key, with the same variables and no empty text", (language) => {
  expect(variablesOf(textsIn(language))).toEqual(variablesOf(textsIn("en")));
  expect(Object.values(textsIn(language)).filter((text) => !text.trim())).toEqual([]);
});

test.each(languages)("%s puts no full stop after the company, whose name may end in S.A.S.", (language) => {
  expect(Object.values(textsIn(language)).filter((text) => text.includes("{{company}}."))).toEqual([]);
});

test("every event that a timeline tells has its sentence", () => {
  const types = Object.values(sources)[0].match(/(?<=")\w+\.\w+(?=":)/g);
  const told = types.filter((type) => readers[type.split(".")[0]]);
  const worded = Object.keys(textsIn("en")).flatMap((key) => key.match(/(?<=^timeline:events\.).*/) ?? []);
  expect(worded.sort()).toEqual(told.sort());
});

test("Spanish never says tú", () => {
  expect(
    Object.values(textsIn("es")).filter((text) =>
      /(?<!\p{L})(tú|tus?|te|puedes|tienes)(?!\p{L})/iu.test(text),
    ),
  ).toEqual([]);
});
