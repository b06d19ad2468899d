import { answerCalls } from "~/features/answers/calls.server";
import { chatCalls } from "~/features/chats/calls.server";
import { contactCalls } from "~/features/contacts/calls.server";
import { contractCalls } from "~/features/contracts/calls.server";
import { documentCalls } from "~/features/documents/calls.server";
import { exportCalls } from "~/features/exports/calls.server";
import { filingCalls } from "~/features/filing/calls.server";
import { firmCalls } from "~/features/firm/calls.server";
import { iconCalls } from "~/features/icons/calls.server";
import { importCalls } from "~/features/imports/calls.server";
import { lifecycleCalls } from "~/features/lifecycle/calls.server";
import { meetingCalls } from "~/features/meetings/calls.server";
import { notificationCalls } from "~/features/notifications/calls.server";
import { paymentCalls } from "~/features/payments/calls.server";
import { proceedingCalls } from "~/features/proceedings/calls.server";
import { profileCalls } from "~/features/profile/calls.server";
import { ratingCalls } from "~/features/rating/calls.server";
import { searchCalls } from "~/features/search/calls.server";
import { shortcutCalls } from "~/features/shortcuts/calls.server";
import { signUpCalls } from "~/features/sign-up/calls.server";
import { taskCalls } from "~/features/tasks/calls.server";
import { templateCalls } from "~/features/templates/calls.server";
import { userCalls } from "~/features/users/calls.server";
import { whatsappCalls } from "~/features/whatsapp/calls.server";
import { serveCalls } from "~/http/calls/serve.server";
import { navigationCalls } from "~/shell/navigation/calls.server";
import { activityCalls } from "~/workspace/activities/calls.server";
import { addressBookCalls } from "~/workspace/address-book/calls.server";
import { dashboardCalls } from "~/workspace/dashboards/calls.server";
import { fileManagerCalls } from "~/workspace/file-manager/calls.server";
import { helpCalls } from "~/workspace/help-center/calls.server";
import { iconSetCalls } from "~/workspace/icons/calls.server";
import { inventoryCalls } from "~/workspace/inventory/calls.server";
import { mailboxCalls } from "~/workspace/mailbox/calls.server";
import { noteCalls } from "~/workspace/notes/calls.server";
import { scrumboardCalls } from "~/workspace/scrumboard/calls.server";
import { todoCalls } from "~/workspace/todos/calls.server";
import { staffMenu } from "./menus.server";
import { search } from "./search.server";

export const calls = [
  // First, since `/contacts/{id}` would otherwise take `/contacts/export`.
  ...importCalls,
  ...exportCalls,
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
  ...whatsappCalls,
  ...answerCalls,
  ...ratingCalls,
  ...shortcutCalls,
  ...taskCalls,
  ...meetingCalls,
  ...contractCalls,
  ...paymentCalls,
  ...filingCalls,
  ...iconCalls,
  ...iconSetCalls,
  ...mailboxCalls,
  ...activityCalls,
  ...dashboardCalls,
  ...noteCalls,
  ...todoCalls,
  ...helpCalls,
  ...scrumboardCalls,
  ...addressBookCalls,
  ...inventoryCalls,
  ...fileManagerCalls,
  ...searchCalls(search),
  ...navigationCalls(staffMenu),
];

export const answerCall = serveCalls(calls);
