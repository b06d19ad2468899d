import type { Unchecked, Visit } from "~/access/operation.server";
import { intent } from "~/http/form.server";
import { toLocalPath } from "~/platform/local-path";
import { invalidField } from "~/platform/refusal";
import { fold } from "~/platform/words";
import type { Label } from "./labels.server";

type Command<Result = unknown> = (visit: Visit, input: Unchecked) => Promise<Result>;

type Commands = Record<"add" | "rename" | "remove", Command> & { list: Command<Label[]> };

/** Two labels of one name cannot be told apart on a page. The calls allow them, as documented. */
export const unlessTaken =
  (list: Commands["list"], command: Command): Command =>
  async (visit, input) => {
    const typed = typeof input.title === "string" ? fold(input.title.trim()) : null;
    const namesakes = (await list(visit, input)).filter(({ title }) => fold(title) === typed);
    if (namesakes[0] && !namesakes.some(({ id }) => id === input.id))
      throw invalidField("title", "workspace.labelTaken", { title: namesakes[0].title });
    return command(visit, input);
  };

/** What `LabelsDialog` asks for. Each leads back to the dialog, since labels are edited several at a time. */
export function labelIntents({ list, add, rename, remove }: Commands) {
  const back = { goTo: (_result: unknown, { back }: Record<string, unknown>) => toLocalPath(back) };
  return {
    addLabel: intent(unlessTaken(list, add), back),
    renameLabel: intent(unlessTaken(list, rename), back),
    removeLabel: intent(remove, back),
  };
}
