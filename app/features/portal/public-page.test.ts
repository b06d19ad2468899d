import { expect, test } from "vitest";
import { guest } from "../../../test/support/people";
import { describeHours, getPublicPage } from "./public-page.server";

const stretch = (weekday, from, until) => ({ weekday, from, until });

test("a firm that has set nothing is said to have nothing, not even the hours it was installed with", async () => {
  expect(await getPublicPage(await guest())).toEqual({
    introduction: "",
    email: null,
    phone: null,
    address: null,
    hours: [],
  });
});

test("what the firm has set is told, in another language where the reader's is missing", async () => {
  const visit = await guest();
  const firm = { ...visit.firm, introductions: { es: "Hola" }, publicPhone: "+576015550142" };
  expect(await getPublicPage({ ...visit, firm })).toMatchObject({
    introduction: "Hola",
    phone: { dialled: "+576015550142", shown: "+57 601 5550142" },
    hours: [{ days: "Monday – Friday" }],
  });
});

test("days share a line only when they are consecutive and keep the same hours", () => {
  const split = (weekday) => [stretch(weekday, "14:00", "18:00"), stretch(weekday, "08:00", "12:00")];
  const both = ["08:00 – 12:00", "14:00 – 18:00"];
  expect(describeHours([stretch(7, "09:00", "12:30"), ...[1, 2, 4].flatMap(split)], "fr")).toEqual([
    { days: "lundi – mardi", hours: both },
    { days: "jeudi", hours: both },
    { days: "dimanche", hours: ["09:00 – 12:30"] },
  ]);
});
