import { z } from "zod";
import { workspaceApps } from "~db/vocabulary";
import { defineOperation, noInput } from "~/access/operation.server";
import { isSwitchedOn } from "~/access/workspace.server";
import { listOf } from "~/platform/input/fields.server";
import { changeFirm } from "./change-firm.server";

export const listAppsOn = defineOperation({
  needs: "settings:manage",
  input: noInput,
  run: (context) => Promise.resolve(workspaceApps.filter((app) => isSwitchedOn(context, app))),
});

/** What is stored is those left out, so that an app of a later release starts switched on. */
export const saveApps = defineOperation({
  needs: "settings:manage",
  input: z.object({ apps: listOf(z.enum(workspaceApps), workspaceApps.length) }),
  run: (context, { apps }) =>
    changeFirm(context, () => ({ appsOff: workspaceApps.filter((app) => !apps.includes(app)) })),
});
