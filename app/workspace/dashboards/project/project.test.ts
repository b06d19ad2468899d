import { expect, test } from "vitest";
import { firm } from "~db/schema/firm";
import { completeStep } from "~/features/proceedings/move-step.server";
import { completeTask } from "~/features/tasks/finish-task.server";
import { createTask } from "~/features/tasks/save-task.server";
import { aCase } from "../../../../test/support/cases";
import { clock } from "../../../../test/support/clock";
import {
  dashboard,
  expectListsToAgree,
  figuresIn,
  listBehind,
  valuesOf,
} from "../../../../test/support/dashboards";
import { anAdministrator, aStaffMember, db } from "../../../../test/support/people";
import { setBudget } from "../finance/budgets.server";
import { saveExpense } from "../finance/expenses.server";

/** On 2 March a proceeding and two tasks open. On the 5th its first step and one task close. */
async function aBusyWeek() {
  clock.set("2026-03-02T15:00:00Z");
  const played = await aCase();
  const { admin, adviser, contactId } = played;
  const { id: taskId } = await createTask(adviser, { title: "Call", contactId, dueOn: "2026-03-03" });
  await createTask(adviser, { title: "Write", contactId, dueOn: "2026-03-06" });
  clock.set("2026-03-05T15:00:00Z");
  await completeStep(admin, { stepId: played.stepId, overrideReason: "Seen in person" });
  await completeTask(adviser, { taskId });
  await createTask(adviser, { title: "Book", contactId, dueOn: "2026-03-09" });
  // Still the 8th in Bogotá.
  clock.set("2026-03-09T03:00:00Z");
  return played;
}

test("an empty installation has every key, in 8-day buckets that end today, and nothing but zeros", async () => {
  const project = await dashboard(await anAdministrator(), "project?days=32");
  expect(project.githubIssues.rows.map(({ from, until }) => `${from} ${until}`)).toEqual([
    "2026-02-07 2026-02-14",
    "2026-02-15 2026-02-22",
    "2026-02-23 2026-03-02",
    "2026-03-03 2026-03-10",
  ]);
  expect(project).toMatchObject({
    taskDistribution: { rows: [] },
    schedule: { entries: [] },
    budgetDistribution: [],
    budgetDetails: [],
    expenses: [],
    teamMembers: [{ name: "Ana" }],
  });
  expect(figuresIn(project).filter(({ value }) => value !== 0)).toEqual([]);
});

test("it counts what was opened, closed and late, and each figure equals its list", async () => {
  const { admin } = await aBusyWeek();
  const cost = { category: "Rent", currency: "COP" };
  await setBudget(admin, { ...cost, month: "2026-03-01", amount: 1000 });
  await saveExpense(admin, { ...cost, description: "March", amount: 400, day: "2026-03-02", isPaid: true });

  const project = await dashboard(admin, "project?days=32");
  expect(project.githubIssues.series).toEqual(["opened", "closed", "late"]);
  expect(valuesOf(project.githubIssues)).toEqual({ "2026-03-08": [5, 2, 2] });
  expect(project.githubIssues.overview).toMatchObject({ open: { value: 3 }, overdue: { value: 1 } });
  expect(valuesOf(project.taskDistribution)).toEqual({ Ana: [1, 2, 1] });
  expect(valuesOf(project.stepDurations)).toEqual({ Gather: [3] });
  expect(project.schedule).toMatchObject({ today: { value: 0 }, tomorrow: { value: 1 } });
  expect(project.schedule.entries[0]).toMatchObject({ title: "Book", contact: "Lucía Gómez" });
  expect(project.budgetDetails).toMatchObject([{ category: "Rent", remaining: "600" }]);
  expect(valuesOf(project.expenses[0])).toEqual({ "2026-03-08": ["400"] });
  await expectListsToAgree(admin, project);
});

test("a colleague gets none of it, and what a role may not read is null", async () => {
  const { adviser } = await aBusyWeek();
  const colleague = await aStaffMember();
  const { link } = (await dashboard(adviser, "project")).githubIssues.overview.opened;

  const project = await dashboard(colleague, "project");
  expect(figuresIn(project).filter(({ value }) => value !== 0)).toEqual([]);
  expect(project).toMatchObject({ budgetDetails: null, budgetDistribution: null, expenses: null });
  expect((await listBehind(colleague, link)).entries.content).toEqual([]);

  const clerk = await aStaffMember({ holding: [] });
  expect(figuresIn(await dashboard(clerk, "project"))).toEqual([]);
  expect(await listBehind(clerk, link)).toBe(403);
  const ofTasks = await dashboard(
    await aStaffMember({ holding: ["tasks:list", "customers:all"] }),
    "project",
  );
  expect(ofTasks).toMatchObject({ stepDurations: null, taskDistribution: { series: ["tasks", "overdue"] } });
});

test("a list pages by its cursor, and refuses what it cannot read", async () => {
  const { adviser } = await aBusyWeek();
  const link = "/dashboards/project/list?of=opened&size=3";
  const { entries: first } = await listBehind(adviser, link);
  const { entries: second } = await listBehind(adviser, `${link}&after=${first.next}`);
  expect(new Set([...first.content, ...second.content].map(({ id }) => id)).size).toBe(5);
  expect(second.next).toBeNull();

  expect(await listBehind(adviser, `${link}&from=soon`)).toBe(422);
  expect(await listBehind(adviser, "/dashboards/project/list?of=balance")).toBe(422);
  expect(await listBehind(adviser, "/dashboards/constructor/list?of=opened")).toBe(404);
  expect(await dashboard(adviser, "project?days=30")).toBe(422);
});

test("each dashboard has a switch of its own", async () => {
  const admin = await anAdministrator();
  await db.update(firm).set({ appsOff: ["project"] });
  expect(await dashboard(admin, "project")).toBe(404);
  expect(await listBehind(admin, "/dashboards/project/list?of=opened")).toBe(404);
  expect(await dashboard(admin, "finance")).toHaveProperty("budget");
});
