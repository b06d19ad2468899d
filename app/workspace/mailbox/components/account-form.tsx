import { useTranslation } from "react-i18next";
import { mailSecurities } from "~db/vocabulary";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { FieldRow } from "~/components/form/field";
import { SelectField, TextField } from "~/components/form/fields";
import { Form, SubmitButton } from "~/components/form/form";
import { Section } from "~/components/section";
import { Instant } from "~/components/time";
import { Alert } from "~/components/ui/alert";
import { optionsOf } from "~/components/ui/input";
import type { Mailbox } from "../screen.server";

export function AccountForm({ account }: Pick<Mailbox, "account">) {
  const { t } = useTranslation("mailbox");
  const disconnect = account && (
    <DialogButton dialog="disconnect" size="sm">
      {t("account.disconnect")}
    </DialogButton>
  );

  return (
    <Section title={t("account.title")} lead={t("account.lead")} aside={disconnect}>
      {account && (
        <Alert tone={account.problem ? "danger" : "success"}>
          {account.problem ?? t("account.connected", { address: account.address })}{" "}
          {account.checkedAt && (
            <>
              {t("account.checked")} <Instant at={account.checkedAt} />
            </>
          )}
        </Alert>
      )}
      <Form key={account?.address} intent="connectAccount" startsAtTop>
        <FieldRow>
          <TextField
            name="address"
            type="email"
            label={t("account.address")}
            initial={account?.address}
            required
          />
          <TextField
            name="username"
            label={t("account.username")}
            hint={t("account.usernameHint")}
            initial={account?.username === account?.address ? "" : account?.username}
          />
        </FieldRow>
        <TextField
          name="password"
          type="password"
          autoComplete="new-password"
          label={t("account.password")}
          hint={t("account.passwordHint")}
          required
        />
        {(["imap", "smtp"] as const).map((protocol) => (
          <fieldset
            key={protocol}
            className="grid min-w-0 grid-cols-2 gap-4 sm:grid-cols-[3fr_2fr_1.5fr] max-sm:[&>div:first-of-type]:col-span-2"
          >
            <legend className="mb-2 font-semibold">{t(`account.${protocol}`)}</legend>
            <TextField
              name={`${protocol}Host`}
              label={t("account.host")}
              initial={account?.[`${protocol}Host`]}
              autoCapitalize="none"
              required
            />
            <SelectField
              name={`${protocol}Security`}
              label={t("account.security")}
              initial={account?.[`${protocol}Security`]}
              options={optionsOf(mailSecurities, (security) => t(`account.securities.${security}`))}
            />
            <TextField
              name={`${protocol}Port`}
              inputMode="numeric"
              label={t("account.port")}
              placeholder={t("account.usualPort")}
              initial={account?.[`${protocol}Port`]}
            />
          </fieldset>
        ))}
        <SubmitButton className="justify-self-start">{t("account.connect")}</SubmitButton>
      </Form>
      <FormDialog
        name="disconnect"
        intent="disconnectAccount"
        title={t("account.disconnect")}
        description={t("account.disconnectHelp")}
        submit={t("account.disconnect")}
        isDestructive
      />
    </Section>
  );
}
