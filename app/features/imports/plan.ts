import type { contactTypes, importStatuses } from "~db/vocabulary";
import type { Encoding } from "~/platform/spreadsheets/formats";

/** What a column can mean. */
export const importFields = [
  "fullName",
  "firstName",
  "lastName",
  "emails",
  "phones",
  "documentKind",
  "documentNumber",
  "birthDate",
  "gender",
  "address",
  "city",
  "nationality",
  "language",
  "type",
  "owner",
  "tags",
  "notes",
  "proceeding",
  "step",
  "fileNumber",
] as const;
export type ImportField = (typeof importFields)[number];

/** Those that several columns can add up to. */
export const joinedFields: ImportField[] = [
  "firstName",
  "lastName",
  "emails",
  "phones",
  "address",
  "tags",
  "notes",
];

export const dayOrders = ["dayFirst", "monthFirst"] as const;
export type DayOrder = (typeof dayOrders)[number];

/** What a row does to the contact that it duplicates. */
export const duplicateRules = ["complete", "replace", "skip"] as const;
export type DuplicateRule = (typeof duplicateRules)[number];

export interface Column {
  header: string;
  field: ImportField | null;
  /** Its first value. It is someone's data, so it is dropped with the file. */
  sample?: string;
}

/** How one file is to be read. */
export interface Plan {
  /** The workbook's sheets that have a known header, and the one that is read. */
  sheets: string[];
  sheet: string | null;
  /** Of a CSV file. It is detected until someone chooses. */
  encoding?: Encoding | null;
  columns: Column[];
  /** Null until someone chooses, which leaves it to the firm's locale. */
  dayOrder: DayOrder | null;
  /** For the rows that do not say. */
  type: (typeof contactTypes)[number];
  onDuplicate: DuplicateRule;
}

type Status = (typeof importStatuses)[number];

export const workingStatuses: Status[] = ["checking", "running", "undoing"];

export const isWorking = ({ status }: { status: Status }): boolean => workingStatuses.includes(status);
