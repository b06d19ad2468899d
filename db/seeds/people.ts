import { shareContact } from "~/features/contacts/change-access.server";
import { createContact } from "~/features/contacts/create-contact.server";
import { addRelative } from "~/features/contacts/family.server";
import { addNote } from "~/features/contacts/notes.server";
import type { ContactView } from "~/features/contacts/views.server";
import { compact } from "~/platform/words";
import type { Adviser } from "./staff";
import type { Stage } from "./stage";

const words = (text: string): string[] => text.split(/,\s+/);

export const firstNames = {
  female:
    words(`Valentina, Camila, Mariana, Daniela, Sofía, Isabella, Laura, Paula, Juliana, Andrea, Catalina,
    Luisa Fernanda, María José, Ángela, Diana, Manuela, Ximena, Tatiana, Mónica, Adriana, Sara, Gabriela`),
  male: words(`Andrés, Sebastián, Felipe, Juan David, Nicolás, Alejandro, Camilo, Diego, Óscar, Esteban, Tomás,
    Carlos, Javier, Mauricio, Hernán, Iván, Samuel, José Luis, Germán, Ricardo, Simón, Fabián`),
};
export const surnames =
  words(`Rodríguez, Martínez, García, López, González, Hernández, Sánchez, Ramírez, Díaz, Torres,
  Muñoz, Rojas, Moreno, Vargas, Ortiz, Jiménez, Castro, Gutiérrez, Álvarez, Valencia, Ruiz, Suárez, Peña, Cárdenas,
  Londoño, Zuluaga, Arango, Montaño, Bermúdez, Salazar, Cifuentes, Patiño, Beltrán, Escobar, Giraldo, Mosquera`);
const cities = words(
  "Bogotá, Bogotá, Bogotá, Medellín, Medellín, Cali, Barranquilla, Bucaramanga, Pereira, Cúcuta, Ibagué",
);
const tags = words("referido, feria educativa, instagram, francés, urgente, con familia");
const notes = [
  "Prefiere que la llamada sea después de las 5 p. m.",
  "Tiene familia en Montreal y quiere viajar a mitad de año.",
  "Preguntó por opciones de pago en cuotas.",
  "Presenta el examen de inglés el próximo mes.",
];

function pickBirthDate(stage: Stage, youngest: number, oldest: number): string {
  const year = stage.services.now().getUTCFullYear() - stage.between(youngest, oldest);
  return `${stage.between(1, 28)}/${stage.between(1, 12)}/${year}`;
}

let serial = 0;

export async function meetSomeone(
  stage: Stage,
  { actor, groupId }: Adviser,
  known: Partial<ContactView>,
): Promise<ContactView> {
  const gender = known.gender ?? stage.pick(["female", "male"] as const);
  const firstName = stage.pick(firstNames[gender === "male" ? "male" : "female"]);
  const surname = stage.pick(surnames);
  serial += 1;

  const contact = await createContact(stage.as(actor), {
    firstName,
    lastName: `${surname} ${stage.pick(surnames)}`,
    gender,
    email: `${compact(firstName)}.${compact(surname)}${serial}@example.com`,
    phone: `300 555 ${1000 + serial}`,
    documentKind: "cc",
    documentNumber: `${stage.between(1_010_000_000, 1_099_999_999)}`,
    birthDate: pickBirthDate(stage, 20, 48),
    address: `Calle ${stage.between(10, 170)} # ${stage.between(2, 90)}-${stage.between(10, 80)}`,
    city: stage.pick(cities),
    nationality: "CO",
    language: "es",
    tags: stage.chance(45) ? [stage.pick(tags)] : [],
    ...known,
  });
  if (stage.chance(40)) await shareContact(stage.as(actor), { contactId: contact.id, groupIds: [groupId] });
  if (stage.chance(25)) await addNote(stage.as(actor), { contactId: contact.id, body: stage.pick(notes) });
  return contact;
}

export async function addFamilyMember(
  stage: Stage,
  { actor }: Adviser,
  contact: ContactView,
  kind: "spouse" | "child",
) {
  const isChild = kind === "child";
  const { relativeId } = await addRelative(stage.as(actor), {
    contactId: contact.id,
    kind,
    despiteDuplicates: true,
    firstName: stage.pick(firstNames[contact.gender === "male" ? "female" : "male"]),
    lastName: isChild ? contact.lastName : `${stage.pick(surnames)} ${stage.pick(surnames)}`,
    birthDate: isChild ? pickBirthDate(stage, 1, 6) : pickBirthDate(stage, 24, 45),
  });
  return relativeId ?? "";
}
