import type { z } from "zod";
import type { WorkspaceApp } from "~db/vocabulary";
import { Refusal } from "~/platform/refusal";
import type { Need } from "./actor";
import { defineOperation, type Definition, type Visit } from "./operation.server";

export const isSwitchedOn = ({ firm }: Pick<Visit, "firm">, app: WorkspaceApp | undefined): boolean =>
  !app || !firm.appsOff.includes(app);

/** `defineOperation` for one workspace app. Each needs staff by default, and is not found while the app is off. */
export function operationsOf(app: WorkspaceApp) {
  function requireOffered(visit: Pick<Visit, "firm">): void {
    if (!isSwitchedOn(visit, app)) throw new Refusal(404, "workspace.switchedOff");
  }
  return <Schema extends z.ZodObject, Result>(
    definition: Omit<Definition<Schema, Result>, "needs"> & { needs?: Need },
  ) => defineOperation({ needs: "staff", ...definition, requireOffered });
}
