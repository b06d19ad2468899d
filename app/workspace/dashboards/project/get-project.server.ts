import { z } from "zod";
import { users } from "~db/schema/users";
import { can } from "~/access/actor";
import { today, type Context } from "~/access/operation.server";
import { checkingByRow } from "~/access/visibility.server";
import { operationsOf } from "~/access/workspace.server";
import { isActiveStaff, presenceAt } from "~/features/users/staff.server";
import { avatarUrl } from "~/features/users/views.server";
import { addDays } from "~/platform/days";
import { breakdownOf, timelineOf } from "../figures/charts.server";
import { bucketDays, bucketsOf, monthOf, type Span } from "../figures/period";
import type { Tally } from "../figures/tally.server";
import {
  breakdownView,
  entryView,
  figureIfAny,
  figureView,
  periodInput,
  readPeriod,
  spanView,
  timelineView,
} from "../figures/views.server";
import { budgetLineView, budgetTotalView, readBudget } from "../spending/budget.server";
import { projectLists as lists } from "./sources.server";

export const projectView = z.object({
  period: spanView,
  githubIssues: timelineView
    .extend({ overview: z.record(z.enum(["opened", "closed", "open", "overdue"]), figureView) })
    .nullable()
    .describe("Steps and tasks"),
  taskDistribution: breakdownView.nullable(),
  schedule: z
    .object({ today: figureView, tomorrow: figureView, soon: figureView, entries: z.array(entryView) })
    .nullable(),
  stepDurations: breakdownView.nullable(),
  budgetDistribution: z.array(budgetTotalView).nullable(),
  budgetDetails: z.array(budgetLineView).nullable(),
  expenses: z.array(timelineView.extend({ currency: z.string() })).nullable(),
  teamMembers: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      avatar: z.string().nullable(),
      presence: z.enum(["online", "away", "busy", "offline"]),
      open: figureIfAny,
      closed: figureIfAny,
    }),
  ),
});
export type Project = z.infer<typeof projectView>;

async function readSchedule(context: Context): Promise<Project["schedule"]> {
  const from = today(context);
  const tomorrow = addDays(from, 1);
  const soon = { from, until: addDays(from, bucketDays - 1) };
  const [tally, entries] = await Promise.all([
    lists.tally(context, "schedule", soon),
    lists.first(context, "schedule", 6, soon),
  ]);
  return (
    tally && {
      today: tally.figure({ until: from }),
      tomorrow: tally.figure({ from: tomorrow, until: tomorrow }),
      soon: tally.figure(),
      entries,
    }
  );
}

async function readExpenses(context: Context, period: Span): Promise<Project["expenses"]> {
  const spent = await lists.tally(context, "spent", period);
  if (!spent) return null;
  return spent.currencies().flatMap((currency) => {
    const timeline = timelineOf(bucketsOf(period), { spent: [spent, { currency }] });
    return timeline ? { currency, ...timeline } : [];
  });
}

async function readTeam({ db, now }: Context, open: Tally | null, closed: Tally | null) {
  const { id, name, avatarId } = users;
  const staff = await db
    .select({ id, name, avatarId, presence: presenceAt(now()) })
    .from(users)
    .where(isActiveStaff)
    .orderBy(name);
  return staff.map((user) => ({
    id: user.id,
    name: user.name,
    avatar: avatarUrl(user),
    presence: user.presence,
    open: open && open.figure({ facet: user.id }),
    closed: closed && closed.figure({ facet: user.id }),
  }));
}

export const getProject = operationsOf("project")({
  input: periodInput,

  async run(visit, input): Promise<Project> {
    const context = checkingByRow(visit);
    const period = readPeriod(context, input);
    const [opened, closed, late, open, overdue, stepDays] = await Promise.all([
      lists.tally(context, "opened", period),
      lists.tally(context, "closed", period),
      lists.tally(context, "late", period),
      lists.tally(context, "open"),
      lists.tally(context, "overdue"),
      lists.tally(context, "stepDays", period),
    ]);
    const [schedule, budget, expenses, teamMembers] = await Promise.all([
      readSchedule(context),
      readBudget(context, lists, monthOf(period.until)),
      readExpenses(context, period),
      readTeam(context, open, closed),
    ]);

    const timeline = timelineOf(bucketsOf(period), { opened, closed, late });
    const overview = opened &&
      closed &&
      open &&
      overdue && {
        opened: opened.figure(),
        closed: closed.figure(),
        open: open.figure(),
        overdue: overdue.figure(),
      };
    return {
      period,
      githubIssues: timeline && overview && { overview, ...timeline },
      taskDistribution: breakdownOf(open?.facets() ?? [], {
        steps: can(context.actor, "proceedings:list") ? [open, { kind: "step" }] : null,
        tasks: can(context.actor, "tasks:list") ? [open, { kind: "task" }] : null,
        overdue,
      }),
      schedule,
      stepDurations: breakdownOf(stepDays?.facets().slice(0, 12) ?? [], { days: stepDays }),
      budgetDistribution: budget && budget.totals,
      budgetDetails: budget && budget.lines,
      expenses,
      teamMembers,
    };
  },
});
