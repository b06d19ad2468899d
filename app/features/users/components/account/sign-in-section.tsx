import { AtSign, KeyRound, Link2 } from "lucide-react";
import { useTranslation } from "react-i18next";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { TextField } from "~/components/form/fields";
import { Section } from "~/components/section";
import { buttonVariants } from "~/components/ui/button";
import type { Account } from "../../account/get-account.server";
import { NewPasswordField } from "../new-password-field";
import { GoogleOutcome } from "../other-ways";
import { Row, Rows } from "./row";
import { TwoFactorRow } from "./two-factor-row";

export function SignInSection({ account }: { account: Account }) {
  const { t } = useTranslation("account");
  return (
    <Section title={t("signIn.title")}>
      <GoogleOutcome />
      <Rows>
        {account.email && <Row icon={AtSign} title={account.email} detail={t("signIn.email")} />}
        <PasswordRow {...account} />
        <TwoFactorRow {...account.twoFactor} />
        {account.google && <GoogleRow {...account.google} />}
      </Rows>
    </Section>
  );
}

function PasswordRow({ hasPassword }: { hasPassword: boolean }) {
  const { t } = useTranslation(["account", "auth"]);
  const title = t(hasPassword ? "password.change" : "password.create");
  return (
    <Row
      icon={KeyRound}
      title={t("auth:password")}
      detail={t(hasPassword ? "password.isSet" : "password.none")}
    >
      <DialogButton dialog="password" size="sm">
        {title}
      </DialogButton>
      <FormDialog name="password" intent="changePassword" title={title} description={t("password.effect")}>
        {hasPassword && (
          <TextField
            name="currentPassword"
            type="password"
            label={t("password.current")}
            autoComplete="current-password"
            required
          />
        )}
        <NewPasswordField label={t("password.new")} />
      </FormDialog>
    </Row>
  );
}

function GoogleRow({ isLinked }: { isLinked: boolean }) {
  const { t } = useTranslation("account");
  return (
    <Row icon={Link2} title="Google" detail={t(isLinked ? "google.isLinked" : "google.notLinked")}>
      {isLinked ? (
        <DialogButton dialog="unlinkGoogle" size="sm">
          {t("google.unlink")}
        </DialogButton>
      ) : (
        <a href="/auth/google" className={buttonVariants({ variant: "outline", size: "sm" })}>
          {t("google.link")}
        </a>
      )}
      <FormDialog
        name="unlinkGoogle"
        intent="unlinkGoogle"
        title={t("google.unlink")}
        description={t("google.unlinkEffect")}
        submit={t("google.unlink")}
        isDestructive
      />
    </Row>
  );
}
