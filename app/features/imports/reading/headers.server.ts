import { languages } from "~/i18n/languages";
import { translators } from "~/i18n/translate.server";
import { wordsOf } from "~/platform/words";
import { importFields, joinedFields, type ImportField } from "../plan";

/** "Nombre" and "Nom" are a whole name when they stand alone, and half of one beside another column. */
type Meaning = ImportField | "name";

/** Beside the product's own labels. A header that could mean two things, such as "ID" or "País", is left out. */
const otherHeaders: Record<Meaning, string> = {
  name: "name, names, nombre, nombres, nom, noms, first name",
  fullName: `customer, client, contact name, customer name, client name, display name, name and surname, cliente,
    nombres completos, nombres y apellidos, nombre y apellido, nombre y apellidos, apellidos y nombres,
    nombre del cliente, nombre del contacto, nom et prénom, prénom et nom, nom du client`,
  firstName: `first names, given name, given names, forename, middle name, primer nombre, segundo nombre,
    nombre de pila, prénoms`,
  lastName: "last names, surname, surnames, family name, apellido, primer apellido, segundo apellido",
  emails: `emails, mail, email address, other emails, correos, correo electrónico, dirección de correo,
    dirección de correo electrónico, otros correos, courriels, adresse courriel, adresse e-mail,
    adresse électronique, courrier électronique, autres courriels`,
  phones: `phones, telephone, tel, mobile, mobile phone, cell, cell phone, home phone, work phone, other phones,
    whatsapp, wsp, teléfonos, celular, cel, móvil, teléfono celular, teléfono móvil, teléfono fijo, fijo,
    teléfono de contacto, celular whatsapp, teléfono whatsapp, phone whatsapp, otros teléfonos, téléphones,
    cellulaire, portable, téléphone portable, téléphone mobile, téléphone cellulaire, autres téléphones`,
  documentKind: "id type, tipo de identificación, tipo doc, tipo de id, type de document",
  documentNumber: `identity document, national id, passport, documento de identidad, identificación, cédula,
    cédula de ciudadanía, cc, pasaporte, pièce d'identité, passeport`,
  birthDate: `date of birth, birthday, dob, born, nacimiento, fecha nac, f. nacimiento, cumpleaños, naissance,
    né le, née le`,
  gender: "sex, sexo, sexe",
  address: "street, street address, home address, dirección de residencia, domicilio, adresse postale",
  city: "town, ciudad de residencia, municipio",
  nationality: "citizenship, ciudadanía, citoyenneté",
  language: "preferred language, idioma preferido, langue préférée",
  type: "contact type, tipo de contacto, type de contact",
  owner: `owner, assigned to, adviser, advisor, asesor, asesora, asignado a, a cargo de, propietario, conseiller,
    conseillère`,
  tags: "tag, labels, etiqueta, étiquette, mots-clés",
  notes: `note, comments, comment, remarks, nota, observaciones, observación, comentarios, comentario,
    commentaires, commentaire, remarques`,
  proceeding: "kind of proceeding, proceeding type, tipo de trámite, type de démarche, procédure",
  step: "current step, paso actual, etapa, étape en cours",
  fileNumber: "application number, expediente, radicación, dossier",
};

const fillers = new Set("of the de del du d la el l number no n nro num numero".split(" "));

/** "N.º de celular (2)" is "celular". */
function keyOf(header: string): string {
  const words = wordsOf(header.replace(/\(.*?\)/g, "").replace(/['’]|(?<=n)\.?[º°]/gi, " "));
  return words
    .filter((word) => !fillers.has(word))
    .join("")
    .replace(/\d+$/, "");
}

const meanings = new Map<string, Meaning>([
  ...importFields.flatMap((field) =>
    languages.map((language) => [keyOf(translators[language].t(`imports:fields.${field}`)), field] as const),
  ),
  ...Object.entries(otherHeaders).flatMap(([meaning, headers]) =>
    headers.split(",").map((header) => [keyOf(header), meaning as Meaning] as const),
  ),
]);

/** How much a row looks like the header. */
export const countKnown = (cells: string[]): number =>
  new Set(cells.flatMap((cell) => meanings.get(keyOf(cell)) ?? [])).size;

export function recogniseHeader(cells: string[]): (ImportField | null)[] {
  const found = cells.map((cell) => meanings.get(keyOf(cell)));

  function settle(meaning: Meaning | undefined, header: string): ImportField | null {
    if (meaning === "step" && !found.includes("proceeding")) return null;
    if (meaning !== "name") return meaning ?? null;
    if (found.includes("lastName")) return "firstName";
    const isSurname = /^(noms?|name)$/.test(keyOf(header)) && found.includes("firstName");
    return isSurname ? "lastName" : found.includes("fullName") ? "firstName" : "fullName";
  }

  return cells
    .map((header, index) => settle(found[index], header))
    .map((field, index, all) =>
      field && (joinedFields.includes(field) || all.indexOf(field) === index) ? field : null,
    );
}
