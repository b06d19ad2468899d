import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { addDays } from "~/platform/days";
import { guard, unguard } from "~/platform/spreadsheets/guard";
import { dayOrderIn, readBirthDate } from "./birth-dates";
import { recogniseHeader } from "./headers.server";
import { readPhones } from "./numbers.server";

const today = "2026-03-10";
const orCode = (value) => value.reason?.code ?? value;

describe("a birth date", () => {
  const read = (text, order = "dayFirst") => orCode(readBirthDate(text, { order }, today));

  test.each([
    "3/4/1990",
    "03.04.1990",
    "03-04-90",
    "1990-04-03",
    "1990/4/3",
    "19900403",
    "03041990",
    "3 de abril de 1990",
    "03-Abr-90",
    "April 3rd, 1990",
    "3 avr. 1990",
    "03/04/1990 12:00:00 a. m.",
    "1990-04-03T00:00:00Z",
  ])("is read from %s", (text) => expect(read(text)).toBe("1990-04-03"));

  test.each([
    ["31/02/1990", "dayFirst", "imports.noSuchDay"],
    ["32966", "dayFirst", "imports.serialDay"],
    ["3 jui 1990", "dayFirst", "imports.noSuchDay"],
    ["12/25/1985", "dayFirst", "imports.otherDayOrder"],
    ["03/04/20", "dayFirst", "imports.twoCenturies"],
    ["03/04/1990", null, "imports.twoDays"],
    ["03/04/2090", "dayFirst", "imports.unborn"],
  ])("is not guessed from %s", (text, order, code) => expect(read(text, order)).toBe(code));

  test("follows the locale's order, where it has one", () => {
    expect(["es-CO", "en-US", "en-CA"].map(dayOrderIn)).toEqual(["dayFirst", "monthFirst", null]);
    expect([read("03/04/1990", "monthFirst"), read("25/12/1985", null)]).toEqual([
      "1990-03-04",
      "1985-12-25",
    ]);
  });

  test("comes back from every way that the three languages print it", () => {
    const days = fc.integer({ min: 0, max: 36_000 }).map((back) => addDays(today, -back));
    const locales = fc.constantFrom("es-CO", "en-US", "en-GB", "fr-FR", "fr-CA");
    fc.assert(
      fc.property(days, locales, fc.constantFrom("numeric", "short", "long"), (day, locale, month) => {
        const text = new Date(day).toLocaleDateString(locale, {
          year: "numeric",
          month,
          day: "numeric",
          timeZone: "UTC",
        });
        expect(read(text, dayOrderIn(locale))).toBe(day);
      }),
    );
  });
});

describe("a phone", () => {
  const read = (text) => readPhones(text, { locale: "es-CO" }).map(orCode);

  test.each([
    "310 555 0142",
    "(310) 555-0142",
    "573105550142",
    "0057 310 5550142",
    "3105550142.0",
    "3.105.550.142",
    "3,105,550,142",
    "5,73105550142E+11",
    "310/555/0142",
  ])("is read from %s", (text) => expect(read(text)).toEqual(["+573105550142"]));

  test("gets back the plus that a spreadsheet dropped", () => {
    expect(["16135550144", "34612345678"].flatMap(read)).toEqual(["+16135550144", "+34612345678"]);
  });

  test("may share its cell", () => {
    for (const between of [" / ", ", ", ",", ";", " y ", " - "])
      expect(read(`3105550142${between}3245550143`)).toEqual(["+573105550142", "+573245550143"]);
  });

  test("is never made up from a rounded number", () => {
    fc.assert(
      fc.property(
        fc.integer({ min: 573e9, max: 574e9 }),
        fc.integer({ min: 0, max: 10 }),
        (number, places) => {
          expect(read(number.toExponential(places).replace(".", ",").toUpperCase())).toEqual([
            "imports.rounded",
          ]);
        },
      ),
    );
  });
});

test.each([
  [
    ["Nombre", "N.º de celular", "WhatsApp", "E-mail 2"],
    ["fullName", "phones", "phones", "emails"],
  ],
  [
    ["Nombre", "Primer apellido", "Segundo apellido"],
    ["firstName", "lastName", "lastName"],
  ],
  [
    ["Nom", "Prénom", "Né(e) le", "Pièce d’identité"],
    ["lastName", "firstName", "birthDate", "documentNumber"],
  ],
  [
    ["firstName", "last_name", "Date of birth (dd/mm/yyyy)", "Phone number"],
    ["firstName", "lastName", "birthDate", "phones"],
  ],
  [
    ["ID", "Cliente", "Cédula", "Pasaporte", "Etapa"],
    [null, "fullName", "documentNumber", null, null],
  ],
  [
    ["Name", "Trámite", "Etapa", "No. de radicado"],
    ["fullName", "proceeding", "step", "fileNumber"],
  ],
])("the header %j is recognised", (header, fields) => expect(recogniseHeader(header)).toEqual(fields));

test("any text comes back from its guard, and none starts a formula under it", () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."'=+-@＝\t\r\n 01a"), maxLength: 5 }), (text) => {
      expect(guard(text)).not.toMatch(/^[\s=+\-@＝]/);
      expect(unguard(guard(text))).toBe(text);
    }),
  );
});
