/** Cells that name a colleague, a kind of proceeding or one of its steps. */
import { isNull } from "drizzle-orm";
import { templates, templateSteps } from "~db/schema/templates";
import { users } from "~db/schema/users";
import { can } from "~/access/actor";
import type { Context } from "~/access/operation.server";
import { isActiveStaff } from "~/features/users/staff.server";
import { compact } from "~/platform/words";
import { Unreadable } from "./unreadable";

/** A proceeding to open, and the position of the step that it has reached. */
export interface Opening {
  templateId: string;
  startAt: number;
  fileNumber: string | null;
}

function theOnly<Row>([row, rival]: Row[], text: string, ifNone: Unreadable): Row | Unreadable {
  return rival ? new Unreadable("imports.several", text) : (row ?? ifNone);
}

export async function loadFirmNames({ db, actor }: Context) {
  const [staff, kinds, steps] = await Promise.all([
    db.select().from(users).where(isActiveStaff),
    db.select().from(templates).where(isNull(templates.archivedAt)),
    db.select().from(templateSteps).orderBy(templateSteps.position),
  ]);
  const colleagues = staff.map(({ id, name, firstName, email }) => ({
    id,
    names: [name, firstName, email ?? name].map(compact),
  }));

  function readOwner(text: string): string | Unreadable {
    const key = compact(text);
    const named = colleagues.filter(({ names }) => names.includes(key)).map(({ id }) => id);
    const userId = theOnly(named, text, new Unreadable("imports.unknownOwner", text));
    // Whoever gave a contact away could not see it again, to find it a duplicate or to undo it.
    const isAllowed = userId === actor.userId || can(actor, ["customers:assign", "customers:all"]);
    return userId instanceof Unreadable || isAllowed ? userId : new Unreadable("imports.cannotAssign", text);
  }

  function readOpening(kindName: string, stepName: string, fileNumber: string): Opening | Unreadable {
    if (!can(actor, "proceedings:create")) return new Unreadable("imports.cannotOpen", kindName);
    if (!kindName) return new Unreadable("imports.noProceeding", stepName || fileNumber);
    const namedKinds = kinds.filter(({ name }) => compact(name) === compact(kindName));
    const kind = theOnly(namedKinds, kindName, new Unreadable("imports.unknownProceeding", kindName));
    if (kind instanceof Unreadable) return kind;

    const own = steps.filter(({ templateId }) => templateId === kind.id);
    if (own.length === 0) return new Unreadable("proceedings.emptyTemplate", kindName);
    const byName = own.filter(({ name }) => compact(name) === compact(stepName));
    const namedSteps =
      byName.length > 0 ? byName : own.filter(({ position }) => position === Number(stepName || 1));
    const options = own.map(({ name }) => name).join(", ");
    const step = theOnly(namedSteps, stepName, new Unreadable("imports.unknownStep", stepName, { options }));
    if (step instanceof Unreadable) return step;
    return { templateId: kind.id, startAt: step.position, fileNumber: fileNumber || null };
  }

  return { readOwner, readOpening };
}
