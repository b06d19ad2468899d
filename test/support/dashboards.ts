import { expect } from "vitest";
import * as listPage from "~/routes/dashboards/list";
import { call, visit } from "./http";

/** A dashboard's call. It answers its body, or its status when it was refused. */
export async function dashboard(user, nameAndQuery) {
  const { status, json } = await call(user, "GET", `/api/dashboards/${nameAndQuery}`);
  return status === 200 ? json : status;
}

/** A chart as `{ row: [values] }`, without the rows that are all zero. */
export const valuesOf = ({ rows }) =>
  Object.fromEntries(
    rows
      .filter(({ figures }) => figures.some((figure) => Number(figure?.value ?? 0) !== 0))
      .map(({ name, facet, until, figures }) => [name ?? facet ?? until, figures.map(({ value }) => value)]),
  );

export function figuresIn(part) {
  if (typeof part !== "object" || !part) return [];
  return "value" in part && "link" in part ? [part] : Object.values(part).flatMap(figuresIn);
}

export async function listBehind(user, link) {
  const response = await visit(listPage, user, link, { params: { dashboard: link.split("/")[2] } });
  return response.status === 200 ? (await response.json()).list : response.status;
}

/** Opens the list behind every figure, and works the figure out again from the rows that it shows. */
export async function expectListsToAgree(user, data) {
  const figures = figuresIn(data);
  expect(figures.some(({ value }) => Number(value) !== 0)).toBe(true);
  for (const { value, link } of figures) {
    const { measure, entries } = await listBehind(user, link);
    const count = entries.totalElements;
    const total = entries.content.reduce((sum, { amount }) => sum + Number(amount), 0);
    expect({ count, sum: total, money: total, average: total / count }[measure], link).toBeCloseTo(
      Number(value),
      1,
    );
  }
}
