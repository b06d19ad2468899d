import { v7 as newId } from "uuid";
import { addressEntries, addressTags } from "~db/schema/address-book";
import type { Actor } from "~/access/actor";
import { fold, wordsOf } from "~/platform/words";
import { addLabels } from "./labels";
import { firstNames, surnames } from "./people";
import type { Stage } from "./stage";

const personalTags = ["Friend", "Family", "High School", "College", "Baseball Team", "Band"];

const jobs = [
  {
    title: "Traducción oficial",
    company: "Traducciones del Norte",
    notes: "<p>Entrega en <strong>tres días hábiles</strong>. Cobra por página.</p>",
  },
  { title: "Contabilidad", company: "Cifras Claras S.A.S." },
  { title: "Admisiones", company: "Lakeshore Language School", isAbroad: true },
  { title: "Asesoría de seguros", company: "Seguros La Sabana" },
  {
    title: "Exámenes médicos",
    company: "Centro Médico Los Andes",
    notes: "<p>Pedir las citas con dos semanas de anticipación.</p>",
  },
  { title: "Reclutamiento", company: "Maple Talent", isAbroad: true },
];

export async function fillAddressBook(stage: Stage, admin: Actor): Promise<void> {
  const link = await addLabels(stage, admin, "addressBook", ["Work", ...personalTags]);
  const rows = Array.from({ length: 100 }, (_unused, number) => {
    const name = `${stage.pick(Object.values(firstNames).flat())} ${stage.pick(surnames)}`;
    const job = stage.chance(55) ? stage.pick(jobs) : undefined;
    const line = String(100 + number).padStart(4, "0");
    const email = (domain: string) => `${wordsOf(name).join(".")}@${domain}`;
    return {
      id: newId(),
      ownerId: admin.userId,
      name,
      nameKey: fold(name),
      title: job?.title,
      company: job?.company,
      notes: job?.notes,
      emails: [
        { email: email("example.com"), label: "Personal" },
        ...(job ? [{ email: email("example.org"), label: "Work" }] : []),
      ],
      phoneNumbers: [
        { country: "co", phoneNumber: `300 555 ${line}`, label: "Mobile" },
        ...(job?.isAbroad ? [{ country: "ca", phoneNumber: `416 555 ${line}`, label: "Work" }] : []),
        ...(number % 8 === 0
          ? [{ country: "co", phoneNumber: `300 555 ${9000 + number}`, label: "Home" }]
          : []),
      ],
      birthday: stage.chance(60)
        ? new Date(Date.UTC(stage.between(1965, 2000), stage.between(0, 11), stage.between(1, 28), 12))
        : null,
      address: job?.isAbroad
        ? "Toronto, Ontario"
        : `Calle ${stage.between(10, 170)} # ${stage.between(2, 70)}-${stage.between(10, 90)}, Bogotá`,
      createdAt: stage.services.now(),
    };
  });
  await stage.services.db.insert(addressEntries).values(rows);
  await stage.services.db
    .insert(addressTags)
    .values(rows.flatMap(({ id, company }) => link(id, [company ? "Work" : stage.pick(personalTags)])));
}
