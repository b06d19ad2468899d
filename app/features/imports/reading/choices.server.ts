/** Cells that name one of a closed list, in any of the three languages. */
import { contactTypes, genders, identityDocumentKinds } from "~db/vocabulary";
import { countryCodes, countryName } from "~/features/contacts/countries.server";
import { describeDetail } from "~/features/contacts/describe-detail.server";
import { languages, type Language } from "~/i18n/languages";
import { compact } from "~/platform/words";
import { Unreadable } from "./unreadable";

function defineChoice<Value extends string>(
  values: readonly Value[],
  nameIn: (value: Value, language: Language) => string,
  otherNames: Partial<Record<Value, string>> = {},
) {
  let byName: Map<string, Value> | undefined;
  const namesOf = (value: Value): string[] => [
    value,
    ...languages.map((language) => nameIn(value, language)),
    ...(otherNames[value]?.split(",") ?? []),
  ];

  return (text: string): Value | Unreadable => {
    byName ??= new Map(values.flatMap((value) => namesOf(value).map((name) => [compact(name), value])));
    return byName.get(compact(text)) ?? new Unreadable("imports.unknownChoice", text);
  };
}

export const readType = defineChoice(
  contactTypes,
  (type, language) => describeDetail("type", type, language),
  {
    lead: "leads, prospectos, prospects, interesado, interesada, potencial, cliente potencial",
    customer: "customers, clients, clientes, clienta",
  },
);

export const readGender = defineChoice(
  genders,
  (gender, language) => describeDetail("gender", gender, language),
  {
    female: "f, woman, mujer, femenina, femme",
    male: "m, h, man, hombre, homme",
    other: "x, otra, autre, non-binary, no binario, non binaire",
  },
);

export const readDocumentKind = defineChoice(
  identityDocumentKinds,
  (kind, language) => describeDetail("documentKind", kind, language),
  { cc: "cédula", passport: "pa, pas, pp", other: "otro, autre" },
);

export const readLanguage = defineChoice(
  languages,
  (code, language) => new Intl.DisplayNames(language, { type: "language" }).of(code) ?? code,
);

/** `Intl` names countries but not their people, so those of the firm's usual customers are here. */
export const readNationality = defineChoice(countryCodes, countryName, {
  AR: "argentino, argentinian, argentin",
  BO: "boliviano, boliviana, bolivian, bolivien, bolivienne",
  BR: "brasileño, brasileña, brazilian, brésilien, brésilienne",
  CA: "canadiense, canadian, canadien, canadienne",
  CL: "chileno, chilena, chilean, chilien, chilienne",
  CO: "col, colombiano, colombiana, colombian, colombien, colombienne",
  CR: "costarricense, costa rican, costaricien, costaricienne",
  CU: "cubano, cubana, cuban, cubain, cubaine",
  EC: "ecuatoriano, ecuatoriana, ecuadorian, équatorien, équatorienne",
  ES: "español, española, spanish, espagnol, espagnole",
  FR: "francés, francesa, french, français, française",
  HT: "haitiano, haitiana, haitian, haïtien, haïtienne",
  MX: "mexicano, mexicana, mexican, mexicain, mexicaine",
  PA: "panameño, panameña, panamanian, panaméen, panaméenne",
  PE: "peruano, peruana, peruvian, péruvien, péruvienne",
  US: "usa, ee. uu., estadounidense, american, américain, américaine",
  VE: "venezolano, venezolana, venezuelan, vénézuélien, vénézuélienne",
});
