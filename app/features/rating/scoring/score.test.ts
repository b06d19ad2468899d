import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { onlyAfterYes, reveal } from "~/features/questions/conditions";
import { addDays, ageOn, birthdayAt } from "~/platform/days";
import { findNextDrop, listGains } from "./advice";
import { score, sum } from "./score";

const asOf = "2026-03-10";
const colours = ["red", "green", "blue"];

const question = (code, type, conditions = []) => ({
  code,
  type,
  conditions,
  isRequired: true,
  labels: {},
  validation: {},
  options: colours.map((each) => ({ code: each, names: {}, isRetired: false })),
});

const questions = [
  question("born", "date"),
  question("colour", "one_of"),
  question("colours", "several_of"),
  question("spouse", "yes_no"),
  question("children", "yes_no", [onlyAfterYes("spouse")]),
  question("count", "number", [onlyAfterYes("children")]),
];

const points = fc.integer({ min: -500, max: 2000 }).map((hundredths) => hundredths / 100);
const cap = fc.option(fc.integer({ min: 0, max: 30 }));
const bands = fc.uniqueArray(fc.record({ from: fc.integer({ min: 0, max: 60 }), points }), {
  selector: ({ from }) => from,
  maxLength: 4,
});
const condition = fc.record({
  match: fc.constantFrom("all", "any"),
  tests: fc.subarray([
    { question: "count", operator: "atLeast", value: 2 },
    { question: "colours", operator: "isNot", value: ["red"] },
    { question: "born", operator: "ageAtMost", value: 30 },
    { question: "children", operator: "is", value: true },
  ]),
});
const definition = fc.oneof(
  fc.record({
    kind: fc.constant("options"),
    question: fc.constantFrom("colour", "colours"),
    points: fc.record({ red: points, blue: points }),
  }),
  fc.record({ kind: fc.constant("bands"), question: fc.constant("count"), bands }),
  fc.record({ kind: fc.constant("age"), question: fc.constant("born"), bands }),
  fc.record({ kind: fc.constant("combination"), condition, points }),
  fc.record({ kind: fc.constant("gate"), condition }),
);
const thresholds = fc
  .tuple(fc.nat(20), fc.nat(20))
  .map(([one, other]) => ({ approveScore: Math.max(one, other), rejectScore: Math.min(one, other) }));
const noJudge = { approveScore: 0, rejectScore: 0 };

const aGroup = (rules, settings = {}) => ({
  id: "group",
  names: {},
  cap: null,
  enabledBy: null,
  asks: questions.map(({ code }) => code),
  rules,
  ...noJudge,
  ...settings,
});

const matrices = fc
  .tuple(
    thresholds,
    fc.array(fc.tuple(fc.array(fc.record({ id: fc.uuid(), definition, cap }), { maxLength: 4 }), cap), {
      minLength: 1,
      maxLength: 3,
    }),
  )
  .map(([marks, groups]) => ({
    ...marks,
    questions,
    groups: groups.map(([rules, most]) => aGroup(rules, { cap: most })),
  }));

const days = fc.integer({ min: 0, max: 22_000 }).map((back) => addDays(asOf, -back));
const answerSets = fc.record({
  born: days,
  colour: fc.constantFrom(...colours),
  colours: fc.subarray(colours, { minLength: 1 }),
  spouse: fc.boolean(),
  children: fc.boolean(),
  count: fc.nat(60),
});

const always = (check, ...more) =>
  fc.assert(fc.property(matrices, answerSets, ...more, (...values) => void check(...values)));

describe("whatever the matrix and the answers", () => {
  test("the total is the sum of the groups, and none passes its cap or its maximum", () =>
    always((matrix, answers) => {
      const { total, groups } = score(matrix, answers, asOf);
      expect(total).toBe(sum(groups.map((group) => group.score)));
      groups.forEach((group, index) =>
        expect(group.score).toBeLessThanOrEqual(
          Math.min(group.maximum, matrix.groups[index].cap ?? Infinity),
        ),
      );
    }));

  test("the order of groups, rules and questions changes nothing", () =>
    always((matrix, answers) => {
      const groups = matrix.groups
        .toReversed()
        .map((group) => ({ ...group, rules: group.rules.toReversed() }));
      const { total, verdict } = score(
        { ...matrix, groups, questions: questions.toReversed() },
        answers,
        asOf,
      );
      expect(score(matrix, answers, asOf)).toMatchObject({ total, verdict });
    }));

  test("what is stored under a hidden branch counts for nothing, at any depth", () =>
    always((matrix, { born, colour, colours, ...branch }) => {
      const shown = { born, colour, colours, spouse: false };
      expect(score(matrix, { ...branch, ...shown }, asOf)).toEqual(score(matrix, shown, asOf));
    }));

  test("a missing answer to a shown question is incomplete, and nothing else is", () =>
    always(
      (matrix, answers, left) => {
        const { verdict } = score(matrix, { ...answers, [left]: undefined }, asOf);
        expect(verdict === "incomplete").toBe(reveal(questions, answers, asOf).shown.has(left));
      },
      fc.constantFrom(...questions.map(({ code }) => code)),
    ));

  test("no single change gains more than the one that is advised", () =>
    always(
      (matrix, answers, other, code) => {
        const [best] = listGains(matrix, answers, asOf);
        const gain = sum([
          score(matrix, { ...answers, [code]: other[code] }, asOf).total,
          -score(matrix, answers, asOf).total,
        ]);
        expect(gain).toBeLessThanOrEqual(best?.gain ?? 0);
      },
      answerSets,
      fc.constantFrom("colour", "spouse", "children", "count"),
    ));

  test("the next drop is the first birthday that costs points", () =>
    always((matrix, answers) => {
      const totalOn = (day) => score(matrix, answers, day).total;
      const birthdays = Array.from({ length: 62 }, (_unused, age) => birthdayAt(answers.born, age)).filter(
        (day) => day > asOf,
      );
      const first = birthdays.find((day) => totalOn(day) < totalOn(addDays(day, -1)));
      expect(findNextDrop(matrix, answers, asOf)?.day).toBe(first);
    }));
});

test("a birthday is the first day of its age, for those born on 29 February too", () => {
  fc.assert(
    fc.property(fc.oneof(days, fc.constant("2000-02-29")), fc.integer({ min: 1, max: 90 }), (born, age) => {
      const birthday = birthdayAt(born, age);
      expect([ageOn(born, addDays(birthday, -1)), ageOn(born, birthday)]).toEqual([age - 1, age]);
    }),
  );
});

describe("judging", () => {
  const worth = (amount) => ({
    id: "rule",
    cap: null,
    definition: { kind: "options", question: "colour", points: { red: amount } },
  });
  const verdictOf = (groups, marks = noJudge) =>
    score(
      { ...marks, questions, groups: groups.map((group) => ({ ...group, asks: [] })) },
      { colour: "red", spouse: false },
      asOf,
    ).verdict;
  const marks = { approveScore: 10, rejectScore: 5 };

  test.each([
    [10, "approved"],
    [9.99, "review"],
    [5, "review"],
    [4.99, "rejected"],
  ])("%s points are %s", (amount, verdict) => {
    expect([
      verdictOf([aGroup([worth(amount)])], marks),
      verdictOf([aGroup([worth(amount)], marks)]),
    ]).toEqual([verdict, verdict]);
  });

  test("0 and 0 does not judge, and decimals add up exactly", () => {
    expect(verdictOf([aGroup([worth(-3)])])).toBe("review");
    expect(verdictOf([aGroup([worth(0.7), worth(0.1)])], { approveScore: 0.8, rejectScore: 0.8 })).toBe(
      "approved",
    );
  });

  test("a rejected group rejects the whole, unless it is switched off", () => {
    const gate = { id: "gate", cap: null, definition: { kind: "gate", condition: onlyAfterYes("spouse") } };
    expect(verdictOf([aGroup([worth(50)]), aGroup([], marks)], marks)).toBe("rejected");
    expect(verdictOf([aGroup([worth(50)]), aGroup([gate], { ...marks, enabledBy: "spouse" })], marks)).toBe(
      "approved",
    );
  });
});
