import { and, eq, ne } from "drizzle-orm";
import { contacts } from "~db/schema/contacts";
import { documentTypes } from "~db/schema/document-types";
import { proceedingMembers, proceedings, steps } from "~db/schema/proceedings";
import { allOf } from "~db/sql";
import { defineOperation, today, type ResultOf } from "~/access/operation.server";
import { visibleTo } from "~/access/visibility.server";
import { wordLimit } from "~/features/documents/flaws.server";
import { listDocumentViews, type DocumentView } from "~/features/documents/views.server";
import { oneProceeding } from "~/features/proceedings/records.server";
import type { Day } from "~/platform/days";
import { found } from "~/platform/refusal";

type Obstacle = "notApproved" | "notTranslated" | "expires" | "flawed";

/** A translation that was asked for is a document of its own, with its own obstacles. Waiving it settles the matter. */
function findObstacles(document: DocumentView, isUntranslated: boolean, filingDay: Day): Obstacle[] {
  const { status, expiresOn, warnings } = document;
  const tests: [Obstacle, boolean][] = [
    ["notApproved", status !== "approved"],
    ["notTranslated", isUntranslated],
    ["expires", expiresOn !== null && expiresOn < filingDay],
    ["flawed", warnings.length > 0],
  ];
  return tests.flatMap(([obstacle, applies]) => (applies ? obstacle : []));
}

/** Each person's documents in a proceeding, with what keeps each from being filed. */
export const getReadiness = defineOperation({
  needs: ["proceedings:list", "documents:list"],
  input: oneProceeding,

  async run(context, { proceedingId }) {
    const { db, actor } = context;
    const { proceeding, name } = found(
      await db
        .select({ proceeding: proceedings, name: contacts.name })
        .from(proceedings)
        .innerJoin(contacts, eq(contacts.id, proceedings.contactId))
        .where(and(eq(proceedings.id, proceedingId), visibleTo(actor, proceedings.contactId))),
    );
    const [members, all, translated] = await Promise.all([
      db
        .select({ id: contacts.id, name: contacts.name, role: proceedingMembers.role })
        .from(proceedingMembers)
        .innerJoin(contacts, eq(contacts.id, proceedingMembers.contactId))
        .where(eq(proceedingMembers.proceedingId, proceedingId))
        .orderBy(contacts.birthDate, contacts.id),
      listDocumentViews(context, allOf(eq(steps.proceedingId, proceedingId), ne(steps.status, "skipped"))),
      db.select({ id: documentTypes.id }).from(documentTypes).where(eq(documentTypes.needsTranslation, true)),
    ]);

    const { id, number, status, contactId, filingOn } = proceeding;
    // A day that has passed while the case is still open was missed, so today is the earliest that it can be filed.
    const filingDay =
      filingOn && (filingOn > today(context) || status === "closed") ? filingOn : today(context);
    const isUntranslated = (document: DocumentView): boolean =>
      !document.translationOf &&
      translated.some((type) => type.id === document.typeId) &&
      !all.some(({ translationOf }) => translationOf === document.id);

    const people = [{ id: contactId, name, role: null }, ...members].map((person) => {
      const documents = all
        .filter((document) => document.about.id === person.id && document.status !== "waived")
        .map((document) => ({
          ...document,
          obstacles: findObstacles(document, isUntranslated(document), filingDay),
        }));
      return {
        ...person,
        documents,
        pending: documents.filter(({ obstacles }) => obstacles.length > 0).length,
      };
    });
    return {
      proceeding: { id, name: proceeding.name, number, contactId, isOpen: status === "open", filingOn },
      filingDay,
      limit: wordLimit(context),
      people,
    };
  },
});

export type Readiness = ResultOf<typeof getReadiness>;
export type Applicant = Readiness["people"][number];
