import type { Language } from "~/i18n/languages";
import { cityOf } from "./wall-clock";

/** A zone's id is ASCII and English, and `Intl` has no names for cities. These are the ones that people often pick. */
const names: Partial<Record<string, Record<Language, string>>> = {
  "America/Asuncion": { en: "Asunción", es: "Asunción", fr: "Asunción" },
  "America/Bogota": { en: "Bogotá", es: "Bogotá", fr: "Bogota" },
  "America/Cancun": { en: "Cancún", es: "Cancún", fr: "Cancún" },
  "America/Havana": { en: "Havana", es: "La Habana", fr: "La Havane" },
  "America/Los_Angeles": { en: "Los Angeles", es: "Los Ángeles", fr: "Los Angeles" },
  "America/Mexico_City": { en: "Mexico City", es: "Ciudad de México", fr: "Mexico" },
  "America/New_York": { en: "New York", es: "Nueva York", fr: "New York" },
  "America/Panama": { en: "Panama", es: "Panamá", fr: "Panama" },
  "America/Sao_Paulo": { en: "São Paulo", es: "São Paulo", fr: "São Paulo" },
  "America/St_Johns": { en: "St. John’s", es: "San Juan de Terranova", fr: "Saint-Jean de Terre-Neuve" },
  "Australia/Sydney": { en: "Sydney", es: "Sídney", fr: "Sydney" },
  "Europe/Berlin": { en: "Berlin", es: "Berlín", fr: "Berlin" },
  "Europe/Brussels": { en: "Brussels", es: "Bruselas", fr: "Bruxelles" },
  "Europe/Lisbon": { en: "Lisbon", es: "Lisboa", fr: "Lisbonne" },
  "Europe/London": { en: "London", es: "Londres", fr: "Londres" },
  "Europe/Paris": { en: "Paris", es: "París", fr: "Paris" },
  "Europe/Rome": { en: "Rome", es: "Roma", fr: "Rome" },
};

export const nameCity = (timeZone: string, language: Language): string =>
  names[timeZone]?.[language] ?? cityOf(timeZone);
