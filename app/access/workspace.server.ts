import type { z } from "zod";
import type { WorkspaceApp } from "~db/vocabulary";
import { parseInput } from "~/platform/input/parse.server";
import { Refusal } from "~/platform/refusal";
import { authorize, type Need } from "./actor";
import type { Context, Operation, Visit } from "./operation.server";

export const isSwitchedOn = ({ firm }: Pick<Visit, "firm">, app: WorkspaceApp | undefined): boolean =>
  !app || !firm.appsOff.includes(app);

/** `defineOperation` for one workspace app. Each needs staff by default, and is not found while the app is off. */
export function operationsOf(app: WorkspaceApp) {
  return function define<Schema extends z.ZodObject, Result>(definition: {
    needs?: Need;
    input: Schema;
    run: (context: Context, input: z.output<Schema>) => Promise<Result>;
  }): Operation<Schema, Result> {
    const { needs = "staff", input, run } = definition;
    async function operation({ actor, ...visit }: Visit, values: unknown = {}): Promise<Result> {
      authorize(actor, needs);
      if (!isSwitchedOn(visit, app)) throw new Refusal(404, "workspace.switchedOff");
      return run({ ...visit, actor }, parseInput(input, values));
    }
    return Object.assign(operation, { needs, input });
  };
}
