import { intent } from "~/http/form.server";
import { toLocalPath } from "~/platform/local-path";
import type { Labels } from "./labels.server";

/** What `LabelsDialog` asks for. Each leads back to the dialog, since labels are edited several at a time. */
export function labelIntents({ add, rename, remove }: Labels) {
  const back = { goTo: (_result: unknown, { back }: Record<string, unknown>) => toLocalPath(back) };
  return {
    addLabel: intent(add, back),
    renameLabel: intent(rename, back),
    removeLabel: intent(remove, back),
  };
}
