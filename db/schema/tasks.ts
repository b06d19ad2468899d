import { sql } from "drizzle-orm";
import { check, date, index, integer, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { id, instant, oneOf } from "../columns";
import { searchableWords } from "../sql";
import { priorities } from "../vocabulary";
import { contacts } from "./contacts";
import { inProceedingOfSameContact, inStepOfSameContact } from "./proceedings";
import { owningUser, users } from "./users";

export const tasks = pgTable(
  "tasks",
  {
    id: id(),
    title: text().notNull(),
    /** The title without case or accents, for search. */
    titleKey: text().notNull(),
    notes: text(),
    priority: text({ enum: priorities }).notNull(),
    assignedTo: uuid().references(() => users.id),
    contactId: uuid().references(() => contacts.id),
    proceedingId: uuid(),
    stepId: uuid(),
    dueOn: date(),
    remindAt: instant(),
    remindedAt: instant(),
    createdBy: owningUser(),
    createdAt: instant().notNull(),
    doneAt: instant(),
    /** Sorts what is open before what is done, then by due day, and within a day the most urgent first. */
    place: integer().notNull().generatedAlwaysAs(sql`(done_at is not null)::int * 100000000
      + coalesce(due_on - date '0001-01-01', 9999999) * 10
      + case priority when 'urgent' then 1 when 'high' then 2 when 'normal' then 3 else 4 end`),
  },
  (table) => [
    inProceedingOfSameContact("tasks_proceeding", table),
    inStepOfSameContact("tasks_step", table),
    index().on(table.assignedTo, table.dueOn),
    index().on(table.contactId),
    index().on(table.proceedingId),
    index().on(table.stepId),
    index().on(table.createdBy),
    index().on(table.createdAt),
    index().on(table.doneAt),
    index().on(table.dueOn),
    index().on(table.place, table.id),
    index("tasks_words").using("gin", searchableWords(table.titleKey)),
    index("tasks_open")
      .on(table.dueOn, table.id)
      .where(sql`${table.doneAt} is null`),
    check("tasks_priority", oneOf(table.priority, priorities)),
    check(
      "tasks_proceeding_has_contact",
      sql`${table.proceedingId} is null or ${table.contactId} is not null`,
    ),
    check("tasks_step_has_proceeding", sql`${table.stepId} is null or ${table.proceedingId} is not null`),
  ],
);
