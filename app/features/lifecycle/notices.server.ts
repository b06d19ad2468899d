import { notify } from "~/features/notifications/notify.server";
import { getUser } from "~/features/users/records.server";
import { defineSubscriber } from "~/platform/events/drain.server";

/** One notice for all of it, however many contacts came. */
export const tellColleagueOfHandOver = defineSubscriber({
  on: ["user.workHandedOver"],

  async react(tx, event) {
    const { name } = await getUser(tx, event.userId);
    await notify(
      tx,
      { ...event, contactId: null },
      {
        rule: "workHandedOver",
        userId: event.colleagueId,
        link: "/admin/customers?assignedTo=me",
        describe: () => name,
      },
    );
  },
});
