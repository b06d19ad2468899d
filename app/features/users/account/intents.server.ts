import { languageCookie } from "~/http/cookies.server";
import { intent } from "~/http/form.server";
import { unlinkGoogle } from "../google/accounts.server";
import { chooseRegion } from "../preferences.server";
import { renewRecoveryCodes, turnOffTwoFactor } from "../two-factor/use-codes.server";
import { removeAvatar, setAvatar } from "./avatar.server";
import { changePassword } from "./change-password.server";
import { signOutDevice, signOutOtherDevices } from "./devices.server";

export const avatarIntents = {
  setAvatar: intent(setAvatar, { notice: "common.saved" }),
  removeAvatar: intent(removeAvatar, { notice: "common.saved" }),
};

/** What staff and customers both do to their own account. */
export const accountIntents = {
  region: intent(chooseRegion, {
    notice: "common.saved",
    setCookie: (language) => languageCookie.set(language),
  }),
  changePassword: intent(changePassword, { notice: "auth.passwordSet" }),
  renewRecoveryCodes: intent(renewRecoveryCodes, { showWhen: () => true }),
  turnOffTwoFactor: intent(turnOffTwoFactor, { notice: "account.twoFactorOff" }),
  unlinkGoogle: intent(unlinkGoogle, { notice: "common.saved" }),
  signOutDevice: intent(signOutDevice, { notice: "account.deviceSignedOut" }),
  signOutOtherDevices: intent(signOutOtherDevices, { notice: "account.othersSignedOut" }),
};
