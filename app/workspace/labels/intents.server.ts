import type { Unchecked, Visit } from "~/access/operation.server";
import { intent } from "~/http/form.server";
import { toLocalPath } from "~/platform/local-path";

type Command = (visit: Visit, input: Unchecked) => Promise<unknown>;

/** What `LabelsDialog` asks for. Each leads back to the dialog, since labels are edited several at a time. */
export function labelIntents({ add, rename, remove }: Record<"add" | "rename" | "remove", Command>) {
  const back = { goTo: (_result: unknown, { back }: Record<string, unknown>) => toLocalPath(back) };
  return {
    addLabel: intent(add, back),
    renameLabel: intent(rename, back),
    removeLabel: intent(remove, back),
  };
}
