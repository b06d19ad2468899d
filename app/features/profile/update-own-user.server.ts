import { isStaff } from "~/access/actor";
import { defineOperation } from "~/access/operation.server";
import { setPreferences } from "~/features/users/preferences.server";
import { ownName, renameSelf } from "~/features/users/profile.server";
import { getUserView } from "~/features/users/views.server";
import { text } from "~/platform/input/fields.server";
import { updateOwnDetails } from "./own-details.server";

export const updateOwnUser = defineOperation({
  needs: "signed-in",
  input: setPreferences.input.extend({
    ...ownName.partial().shape,
    name: text(200).optional().describe("The whole name, kept as the first name"),
  }),

  async run(context, { name, firstName, lastName, ...preferences }) {
    const { db, actor } = context;
    const before = await getUserView(db, actor.userId);
    // A client may send back the whole user that it read, with one field changed.
    const names =
      name && name !== before.name
        ? { firstName: name, lastName: null }
        : { firstName: firstName ?? before.firstName, lastName };

    await (isStaff(actor) ? renameSelf : updateOwnDetails)(context, names);
    await setPreferences(context, preferences);
    return getUserView(db, actor.userId);
  },
});
