import { useTranslation } from "react-i18next";
import { Captcha } from "~/components/form/captcha";
import { TextField } from "~/components/form/fields";
import { Form, SubmitButton, useFormResult } from "~/components/form/form";
import { Alert } from "~/components/ui/alert";

interface Props {
  submit: string;
  email?: string | null;
  /** Whether the installation has a mail server. */
  sendsMail: boolean;
  /** A link may also be asked for by WhatsApp. */
  takesPhone?: boolean;
}

/** Asks for an address, to mail it a link. */
export function LinkRequestForm(props: Props) {
  return (
    <Form intent="request">
      <Fields {...props} />
    </Form>
  );
}

function Fields({ submit, email, sendsMail, takesPhone }: Props) {
  const { t } = useTranslation("auth");
  const isRequested = useFormResult<true | "mail" | "whatsapp">();
  const isByWhatsApp = isRequested === "whatsapp";
  return (
    <>
      {isRequested && (sendsMail || isByWhatsApp) && (
        <Alert tone="success" role="alert">
          {t(isByWhatsApp ? "request.sentByWhatsApp" : "request.sent")}
        </Alert>
      )}
      {isRequested && !sendsMail && !isByWhatsApp && <NoMailWarning />}
      <TextField
        name="email"
        type={takesPhone ? "text" : "email"}
        autoCapitalize="none"
        label={t(takesPhone ? "emailOrPhone" : "email")}
        initial={email}
        autoComplete="username"
        required
      />
      <SubmitButton size="lg" variant={isRequested ? "outline" : "default"}>
        {isRequested ? t("request.again") : submit}
      </SubmitButton>
      <Captcha />
    </>
  );
}

export function NoMailWarning() {
  const { t } = useTranslation("auth");
  return (
    <Alert tone="warning" role="alert">
      {t("request.noMail")}
    </Alert>
  );
}
