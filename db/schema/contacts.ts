import { sql } from "drizzle-orm";
import {
  boolean,
  check,
  date,
  doublePrecision,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { byteOrderedText, id, instant, oneOf } from "../columns";
import {
  contactTypes,
  genders,
  identityDocumentKinds,
  identityKinds,
  languages,
  relationKinds,
  scoreVerdicts,
} from "../vocabulary";
import { leadSources, leadStages, type Utm } from "./leads";
import { users } from "./users";

export const contacts = pgTable(
  "contacts",
  {
    id: id(),
    type: text({ enum: contactTypes }).notNull(),
    firstName: text().notNull(),
    lastName: text(),
    name: text()
      .notNull()
      .generatedAlwaysAs(sql`first_name || coalesce(' ' || last_name, '')`),
    nameKey: byteOrderedText().notNull(),
    birthDate: date(),
    gender: text({ enum: genders }),
    address: text(),
    city: text(),
    nationality: text(),
    language: text({ enum: languages }),
    assignedTo: uuid().references(() => users.id),
    sourceId: uuid().references(() => leadSources.id),
    utm: jsonb().$type<Utm>(),
    /** A lead with none is in the first stage. */
    stageId: uuid().references(() => leadStages.id),
    stageSince: instant(),
    lostReason: text(),
    convertedAt: instant(),
    /** Copied from the newest assessment, for lists to show, filter and sort by. */
    score: doublePrecision(),
    verdict: text({ enum: scoreVerdicts }),
    scoreKey: integer()
      .notNull()
      .generatedAlwaysAs(sql`coalesce(round(score * 100), -2000000000)`),
    createdAt: instant().notNull(),
    updatedAt: instant().notNull(),
    archivedAt: instant(),
    /** When its erasure was asked for. From then on the file is only kept, until `keepUntil`. */
    restrictedAt: instant(),
    keepUntil: date(),
    erasedAt: instant(),
  },
  (table) => [
    // The columns after the id let a list, a count or a board pass over a row without visiting the table.
    index("contacts_by_name").on(table.nameKey, table.id, table.type, table.archivedAt),
    index("contacts_by_arrival").on(table.createdAt, table.id, table.type, table.archivedAt),
    index("contacts_current")
      .on(table.id, table.type, table.stageId, table.stageSince, table.createdAt)
      .where(sql`${table.archivedAt} is null`),
    index().on(table.assignedTo, table.nameKey, table.id),
    index().on(table.sourceId),
    index().on(table.stageId, table.createdAt, table.id),
    index().on(table.scoreKey, table.id),
    index("contacts_on_board")
      .on(table.stageId, sql`coalesce(${table.stageSince}, ${table.createdAt})`, table.id)
      .where(sql`${table.type} = 'lead' and ${table.archivedAt} is null`),
    index("contacts_by_campaign")
      .on(sql`(${table.utm} ->> 'campaign')`)
      .where(sql`${table.utm} is not null`),
    index("contacts_to_erase")
      .on(table.keepUntil)
      .where(sql`${table.restrictedAt} is not null and ${table.erasedAt} is null`),
    check("contacts_verdict", oneOf(table.verdict, scoreVerdicts)),
    check("contacts_type", oneOf(table.type, contactTypes)),
    check("contacts_gender", oneOf(table.gender, genders)),
    check("contacts_language", oneOf(table.language, languages)),
  ],
);

/** The contact whose file a row belongs to. */
export const owningContact = () =>
  uuid()
    .notNull()
    .references(() => contacts.id);

export const identities = pgTable(
  "identities",
  {
    id: id(),
    contactId: owningContact(),
    kind: text({ enum: identityKinds }).notNull(),
    value: text().notNull(),
    documentKind: text({ enum: identityDocumentKinds }),
    matchKey: text().notNull(),
    isPrimary: boolean().notNull(),
  },
  (table) => [
    unique().on(table.contactId, table.kind, table.value),
    uniqueIndex("identities_primary")
      .on(table.contactId, table.kind)
      .where(sql`${table.isPrimary}`),
    index().on(table.matchKey),
    check("identities_kind", oneOf(table.kind, identityKinds)),
    check("identities_document_kind", oneOf(table.documentKind, identityDocumentKinds)),
  ],
);

export const searchTokens = pgTable(
  "search_tokens",
  { token: byteOrderedText().notNull(), contactId: owningContact(), nameKey: byteOrderedText().notNull() },
  // The name is in the index so that a search on several words never visits the table.
  (table) => [
    index("search_tokens_range").on(table.token, table.contactId, table.nameKey),
    // Gives the matches of a common prefix in the order of their names. Only this one serves `~>=~` and `~<~`.
    index("search_tokens_by_name").on(
      sql`left(${table.token}, 1)`,
      table.nameKey,
      table.contactId,
      table.token.op("text_pattern_ops"),
    ),
    index().on(table.contactId, table.token),
  ],
);

export const contactTags = pgTable(
  "contact_tags",
  { contactId: owningContact(), tag: text().notNull() },
  (table) => [primaryKey({ columns: [table.contactId, table.tag] }), index().on(table.tag, table.contactId)],
);

export const contactNotes = pgTable(
  "contact_notes",
  {
    id: id(),
    contactId: owningContact(),
    authorId: uuid()
      .notNull()
      .references(() => users.id),
    body: text().notNull(),
  },
  (table) => [index().on(table.contactId), index().on(table.authorId)],
);

/** The relative is the contact's `kind`: their spouse, their child, their parent or their sponsor. */
export const relations = pgTable(
  "relations",
  {
    contactId: owningContact(),
    relativeId: uuid()
      .notNull()
      .references(() => contacts.id),
    kind: text({ enum: relationKinds }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.contactId, table.relativeId] }),
    index().on(table.relativeId),
    uniqueIndex("relations_pair").on(
      sql`least(${table.contactId}, ${table.relativeId})`,
      sql`greatest(${table.contactId}, ${table.relativeId})`,
    ),
    check("relations_kind", oneOf(table.kind, relationKinds)),
    check("relations_differ", sql`${table.contactId} <> ${table.relativeId}`),
  ],
);
