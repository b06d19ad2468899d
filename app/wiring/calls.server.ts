import { chatCalls } from "~/features/chats/calls.server";
import { contactCalls } from "~/features/contacts/calls.server";
import { documentCalls } from "~/features/documents/calls.server";
import { firmCalls } from "~/features/firm/calls.server";
import { notificationCalls } from "~/features/notifications/calls.server";
import { proceedingCalls } from "~/features/proceedings/calls.server";
import { signUpCalls } from "~/features/sign-up/calls.server";
import { templateCalls } from "~/features/templates/calls.server";
import { userCalls } from "~/features/users/calls.server";

export const calls = [
  ...userCalls,
  ...signUpCalls,
  ...firmCalls,
  ...notificationCalls,
  ...contactCalls,
  ...templateCalls,
  ...proceedingCalls,
  ...documentCalls,
  ...chatCalls,
];
