import { intent } from "~/http/form.server";
import { deleteView, saveView } from "./saved-views.server";

/** For a page that shows `SavedViews`. */
export const viewIntents = {
  saveView: intent(saveView, { notice: "contacts.viewSaved" }),
  deleteView: intent(deleteView),
};
