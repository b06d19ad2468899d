import { intent } from "~/http/form.server";
import { filePath, partPath, type Side } from "./paths";
import { copyEntries, removeEntry, saveModuleAnswers } from "./save-answers.server";

/** What a module's page can ask for. An entry leads back to its list, where the next is added. */
export const partIntents = (side: Side) => ({
  save: intent(saveModuleAnswers, {
    notice: "common.saved",
    goTo: (saved) => (saved.isRepeating ? partPath(side, saved) : filePath(side, saved.contactId)),
  }),
  removeEntry: intent(removeEntry, { notice: "modules.entryRemoved" }),
  copyEntries: intent(copyEntries, { notice: "modules.copied" }),
});
