import { expect, test } from "vitest";
import { listTimeZones } from "./time-zones.server";

test("a zone is listed by its city, in the reader's language", () => {
  const cities = listTimeZones("es").map(({ name }) => name.split(" · ")[0]);
  expect(cities).toEqual(
    expect.arrayContaining(["Bogotá", "Nueva York", "Londres", "Toronto", "Buenos Aires"]),
  );
  expect(cities).not.toContain("New York");
});
