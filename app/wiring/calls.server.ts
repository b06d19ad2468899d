import { chatCalls } from "~/features/chats/calls.server";
import { contactCalls } from "~/features/contacts/calls.server";
import { documentCalls } from "~/features/documents/calls.server";
import { proceedingCalls } from "~/features/proceedings/calls.server";
import { templateCalls } from "~/features/templates/calls.server";
import { userCalls } from "~/features/users/calls.server";

export const calls = [
  ...userCalls,
  ...contactCalls,
  ...templateCalls,
  ...proceedingCalls,
  ...documentCalls,
  ...chatCalls,
];
