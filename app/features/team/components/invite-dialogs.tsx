import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { CopyField } from "~/components/copy-field";
import { Dialog, DialogButton, DialogFooter } from "~/components/form/dialog";
import { SelectField } from "~/components/form/fields";
import { Form, useFormResult } from "~/components/form/form";
import { Alert } from "~/components/ui/alert";
import { optionsOf } from "~/components/ui/input";
import { languageNames, languages } from "~/i18n/languages";
import { useRootData } from "~/shell/root-data";
import type { inviteUser } from "../save-user.server";
import { AccessFields, IdentityFields, type Grants } from "./user-fields";

export function InviteUserDialog({ grants }: { grants: Grants }) {
  const { t } = useTranslation(["team", "common"]);
  const { language } = useRootData();
  return (
    <Dialog name="invite" title={t("invite.title")}>
      <Form intent="invite">
        <UntilInvited>
          <IdentityFields />
          <SelectField
            name="language"
            label={t("common:language")}
            options={optionsOf(languages, (code) => languageNames[code])}
            initial={language}
          />
          <AccessFields grants={grants} />
          <DialogFooter submit={t("invite.submit")} />
        </UntilInvited>
      </Form>
    </Dialog>
  );
}

export function InviteAgainDialog({ name }: { name: string }) {
  const { t } = useTranslation("team");
  return (
    <Dialog name="inviteAgain" title={t("invite.again")}>
      <Form intent="inviteAgain">
        <UntilInvited>
          <p className="text-muted-foreground">{t("invite.againHelp", { name })}</p>
          <DialogFooter submit={t("invite.againSubmit")} />
        </UntilInvited>
      </Form>
    </Dialog>
  );
}

/** Gives way to the link, which is shown this once. */
function UntilInvited({ children }: { children: ReactNode }) {
  const { t } = useTranslation(["team", "common"]);
  const invitation = useFormResult<ResultOf<typeof inviteUser>>();
  if (!invitation) return children;

  const { email, days, link, isMailed } = invitation;
  return (
    <>
      <Alert tone={isMailed ? "success" : "warning"} role="alert">
        {t(isMailed ? "invite.mailed" : "invite.notMailed", { email, days })}
      </Alert>
      <CopyField value={link} label={t("invite.link")} />
      <DialogButton dialog={null} className="justify-self-end">
        {t("common:done")}
      </DialogButton>
    </>
  );
}
