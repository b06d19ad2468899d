import { expect, test } from "vitest";
import { addRelative } from "~/features/contacts/family.server";
import { getToday } from "~/features/today/get-today.server";
import { aCase } from "../../../test/support/cases";
import { clock } from "../../../test/support/clock";
import { addDeadline, meetDeadline } from "./deadlines.server";
import { getBoard } from "./get-board.server";
import { getProceeding } from "./get-proceeding.server";
import { listProceedings } from "./list-proceedings.server";
import { addMember } from "./members.server";
import { skipStep } from "./move-step.server";
import { openProceeding } from "./open-proceeding.server";
import { addStep } from "./plan-steps.server";
import { setFileNumber } from "./update-proceeding.server";

test("proceedings are found by contact, member, number and file number", async () => {
  const { adviser, contactId, proceedingId } = await aCase();
  const { relativeId } = await addRelative(adviser, { contactId, kind: "child", firstName: "Sofía" });
  await addMember(adviser, { proceedingId, relativeId });
  await setFileNumber(adviser, { proceedingId, fileNumber: "V_3001" });
  const { number } = await getProceeding(adviser, { proceedingId });
  const count = async (q) => (await listProceedings(adviser, { q })).totalElements;
  expect(await Promise.all(["GOMEZ luc", "sofia", `#${number}`, "v_30", "v%", "pérez"].map(count))).toEqual([
    1, 1, 1, 1, 0, 0,
  ]);
});

test("the board has the template's steps, and those added by hand in their place", async () => {
  const { adviser, contactId, templateId, proceedingId, stepId } = await aCase();
  await openProceeding(adviser, { contactId, templateId });
  await addStep(adviser, { proceedingId, name: "Interview", dueDays: 2, whoActs: "firm", position: 2 });
  await skipStep(adviser, { stepId, reason: "Exempt" });

  const { columns } = await getBoard(adviser);
  expect(columns.map(({ stepName, total, cards }) => [stepName, total, cards.length])).toEqual([
    ["Gather", 1, 1],
    ["Interview", 1, 1],
    ["File", 0, 0],
    ["Decision", 0, 0],
  ]);
});

test("Today counts what is due, as the days pass", async () => {
  const { adviser, proceedingId } = await aCase();
  await addDeadline(adviser, { proceedingId, name: "Reply", dueOn: "2026-04-12" });
  async function figures() {
    const { week, late, deadlines } = await getToday(adviser);
    return [week, late, deadlines].map(({ totalElements }) => totalElements);
  }

  expect(await figures()).toEqual([0, 0, 0]);
  clock.advanceDays(10);
  expect(await figures()).toEqual([1, 0, 1]);
  clock.advanceDays(1);
  const [{ id: deadlineId }] = (await getProceeding(adviser, { proceedingId })).deadlines;
  await meetDeadline(adviser, { proceedingId, deadlineId });
  expect(await figures()).toEqual([0, 1, 0]);
});
