import { answerCalls } from "~/features/answers/calls.server";
import { chatCalls } from "~/features/chats/calls.server";
import { contactCalls } from "~/features/contacts/calls.server";
import { documentCalls } from "~/features/documents/calls.server";
import { filingCalls } from "~/features/filing/calls.server";
import { firmCalls } from "~/features/firm/calls.server";
import { lifecycleCalls } from "~/features/lifecycle/calls.server";
import { notificationCalls } from "~/features/notifications/calls.server";
import { proceedingCalls } from "~/features/proceedings/calls.server";
import { profileCalls } from "~/features/profile/calls.server";
import { ratingCalls } from "~/features/rating/calls.server";
import { searchCalls } from "~/features/search/calls.server";
import { shortcutCalls } from "~/features/shortcuts/calls.server";
import { signUpCalls } from "~/features/sign-up/calls.server";
import { templateCalls } from "~/features/templates/calls.server";
import { userCalls } from "~/features/users/calls.server";
import { navigationCalls } from "~/shell/navigation/calls.server";
import * as data from "./data.server";
import { staffMenu } from "./menus.server";
import * as money from "./money.server";
import { search } from "./search.server";
import * as work from "./work.server";

export const calls = [
  // First, since `/contacts/{id}` would otherwise take `/contacts/export`.
  ...data.calls,
  ...userCalls,
  ...signUpCalls,
  ...profileCalls,
  ...firmCalls,
  ...notificationCalls,
  ...contactCalls,
  ...lifecycleCalls,
  ...templateCalls,
  ...proceedingCalls,
  ...documentCalls,
  ...chatCalls,
  ...answerCalls,
  ...ratingCalls,
  ...shortcutCalls,
  ...work.calls,
  ...money.calls,
  ...filingCalls,
  ...searchCalls(search),
  ...navigationCalls(staffMenu),
];
