import { Check, Copy } from "lucide-react";
import { useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { Dialog, DialogButton, DialogFooter } from "~/components/form/dialog";
import { TextField } from "~/components/form/fields";
import { Form, useFormResult } from "~/components/form/form";
import { Alert } from "~/components/ui/alert";
import { Button } from "~/components/ui/button";
import { Input } from "~/components/ui/input";
import type { inviteCustomer } from "../invite-customer.server";

interface Props {
  name: string;
  email: string | null;
  hasAccount: boolean;
}

export function InviteDialog(props: Props) {
  const { t } = useTranslation("contacts");
  return (
    <Dialog name="invite" title={t("invite.title", { name: props.name })}>
      <Form intent="invite">
        <InviteSteps {...props} />
      </Form>
    </Dialog>
  );
}

function InviteSteps({ email, hasAccount }: Props) {
  const { t } = useTranslation(["contacts", "common"]);
  const invitation = useFormResult<ResultOf<typeof inviteCustomer>>();
  if (invitation) {
    return (
      <>
        <Alert tone="success" role="alert">
          {t("invite.ready", { days: invitation.days })}
        </Alert>
        <CopyableLink link={invitation.link} />
        <DialogButton dialog={null} className="justify-self-end">
          {t("common:done")}
        </DialogButton>
      </>
    );
  }
  return (
    <>
      <p className="text-muted-foreground">{t(hasAccount ? "invite.againHelp" : "invite.help")}</p>
      <TextField name="email" type="email" label={t("invite.email")} initial={email} required />
      <DialogFooter submit={t("invite.submit")} />
    </>
  );
}

function CopyableLink({ link }: { link: string }) {
  const { t } = useTranslation("contacts");
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setIsCopied] = useState(false);

  async function copy(): Promise<void> {
    // Over plain http there is no clipboard, and the link is left selected to be copied by hand.
    field.current?.select();
    if (!window.isSecureContext) return;
    await navigator.clipboard.writeText(link);
    setIsCopied(true);
  }

  return (
    <div className="flex gap-2">
      <Input
        ref={field}
        readOnly
        value={link}
        aria-label={t("invite.link")}
        onFocus={(event) => event.target.select()}
      />
      <Button type="button" onClick={() => void copy()} className="noscript:hidden">
        {isCopied ? <Check /> : <Copy />}
        {t(isCopied ? "invite.copied" : "invite.copy")}
      </Button>
    </div>
  );
}
