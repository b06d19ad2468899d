import { and, eq, getTableColumns } from "drizzle-orm";
import { versionFiles } from "~db/schema/documents";
import { files } from "~db/schema/files";
import { defineOperation, type Context } from "~/access/operation.server";
import { oneProceeding } from "~/features/proceedings/records.server";
import { translators } from "~/i18n/translate.server";
import { formatDay } from "~/platform/days";
import { recordEvent } from "~/platform/events/record.server";
import { makeZip, type ZipEntry } from "~/platform/files/zip.server";
import { heading, paragraph, table, type Block } from "~/platform/pdf/blocks";
import { writePdf } from "~/platform/pdf/write-pdf.server";
import { transact } from "~/platform/transact.server";
import { readAnswerSheets } from "./answer-sheets.server";
import { bindPages } from "./bind-pages.server";
import { getReadiness, type Applicant, type Readiness } from "./readiness.server";

type Remark = Applicant["documents"][number]["obstacles"][number] | "tooLarge" | "notJoined";

/** A document that cannot be made one PDF goes in as its own files, so that nothing approved is missing. */
async function packDocument(context: Context, { id, version }: Applicant["documents"][number], name: string) {
  const { db, firm, files: store } = context;
  const stored = await db
    .select(getTableColumns(files))
    .from(versionFiles)
    .innerJoin(files, eq(files.id, versionFiles.fileId))
    .where(and(eq(versionFiles.documentId, id), eq(versionFiles.version, version ?? 0)))
    .orderBy(versionFiles.position);

  const bound = await bindPages(store, stored, firm.filingLimit).catch(() => null);
  const remarks: Remark[] = !bound ? ["notJoined"] : bound.length > firm.filingLimit ? ["tooLarge"] : [];
  async function* entries(): AsyncIterable<ZipEntry> {
    if (bound) yield { path: [`${name}.pdf`], content: bound };
    else
      for (const file of stored)
        yield { path: [name, file.name], content: await store.read(file.storageKey) };
  }
  return { remarks, entries };
}

async function* listEntries(
  context: Context,
  { proceeding, people, filingDay }: Readiness,
): AsyncIterable<ZipEntry> {
  const { language } = context;
  const t = translators[language].getFixedT(null, "filing");
  const caseName = `${proceeding.name} #${proceeding.number}`;
  const sheetOf = await readAnswerSheets(context, proceeding.contactId);
  const contents: Block[] = [
    heading(caseName, 1),
    paragraph(t("package.checkedFor", { replace: { day: formatDay(filingDay) } })),
  ];

  for (const [place, person] of people.entries()) {
    const folder = `${place + 1} ${person.name}`;
    const rows: string[][] = [];
    for (const [index, document] of person.documents.entries()) {
      const name = `${String(index + 1).padStart(2, "0")} ${document.name}`;
      const packed = document.status === "approved" ? await packDocument(context, document, name) : null;
      for await (const { path, content } of packed?.entries() ?? [])
        yield { path: [folder, ...path], content };

      const remarks = [...document.obstacles, ...(packed?.remarks ?? [])];
      rows.push([name, remarks.map((remark) => t(`package.remarks.${remark}`)).join(" ") || t("ready")]);
    }
    contents.push(heading(person.name), table({ columns: [{ share: 1 }, { share: 1 }], rows }));

    const blocks = [heading(person.name, 1), paragraph(caseName), ...(await sheetOf(person.id))];
    const title = `${t("package.answers")} · ${person.name}`;
    yield {
      path: [folder, `${t("package.answers")}.pdf`],
      content: await writePdf(context, { title, language, blocks }),
    };
  }

  const title = t("package.contents");
  yield { path: [`${title}.pdf`], content: await writePdf(context, { title, language, blocks: contents }) };
}

/** A folder for each person, with their approved documents and their answers, and a list of what is still wrong. */
export const downloadFilingPackage = defineOperation({
  needs: ["proceedings:list", "documents:list"],
  input: oneProceeding,

  async run(context, { proceedingId }) {
    const readiness = await getReadiness(context, { proceedingId });
    const { contactId, name, number } = readiness.proceeding;
    const event = { type: "export.filingDownloaded", contactId, proceedingId } as const;
    await transact(context.db, (tx) => recordEvent(tx, context, event));
    return makeZip(`${number} ${name}`, listEntries(context, readiness));
  },
});
