import { and } from "drizzle-orm";
import { defineOperation } from "~/access/operation.server";
import { answerFilter, matchAnswers } from "~/features/answers/filter.server";
import { listContacts, matchFilters } from "~/features/contacts/list-contacts.server";
import { pageContacts } from "~/features/contacts/page-contacts.server";

/** The list of all contacts, which can also be narrowed by what they answered. */
export const listContactsByAnswers = defineOperation({
  needs: "customers:list",
  input: listContacts.input.extend(answerFilter),

  async run(context, input) {
    const answered = await matchAnswers(context, input);
    return pageContacts(
      context,
      async (scope, filters) => and(await matchFilters(scope, filters), answered),
      input,
      () => ({}),
    );
  },
});
