import { Link, useLoaderData, useSearchParams } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { CopyField } from "~/components/copy-field";
import { Form, SubmitButton, useFormResult } from "~/components/form/form";
import { Alert } from "~/components/ui/alert";
import { buttonVariants } from "~/components/ui/button";
import { accountPageOf } from "~/features/users/account-page";
import { CodeField } from "~/features/users/components/code-field";
import { RecoveryCodes } from "~/features/users/components/recovery-codes";
import { beginEnrolment, finishEnrolment, getEnrolment } from "~/features/users/two-factor/enrol.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import { toLocalPath } from "~/platform/local-path";
import { BareFrame } from "~/shell/bare-frame";
import type { Handle } from "~/shell/root-data";
import { SignOutButton } from "~/shell/sign-out-button";

export const handle: Handle = { title: "twoFactor", i18n: ["auth"] };

export const loader = loadPage({ lifts: "enrolment" }, { enrolment: getEnrolment });

export const action = submitForm(
  { lifts: "enrolment" },
  { begin: intent(beginEnrolment), finish: intent(finishEnrolment, { showWhen: () => true }) },
);

const useEnrolment = () => useLoaderData<typeof loader>().enrolment;

export default function Enrol() {
  const { t } = useTranslation(["auth", "common"]);
  const enrolment = useEnrolment();
  const { isOn, isForced, key } = enrolment;

  return (
    <BareFrame title={t("common:titles.twoFactor")} lead={t(isOn ? "twoFactor.isOn" : "twoFactor.why")}>
      {isForced && <Alert tone="info">{t("twoFactor.isRequired")}</Alert>}
      {key || isOn ? (
        <Form intent="finish">{key ? <PairApp {...key} /> : <Finished />}</Form>
      ) : (
        <Form intent="begin">
          <SubmitButton size="lg">{t("twoFactor.begin")}</SubmitButton>
        </Form>
      )}
      {isForced && <SignOutButton className={buttonVariants({ variant: "ghost" })} />}
      {!isForced && !isOn && (
        <Link to={accountPageOf(enrolment)} className="justify-self-center py-1 link">
          {t("common:cancel")}
        </Link>
      )}
    </BareFrame>
  );
}

function PairApp({ secret, link, picture }: { secret: string; link: string; picture: string }) {
  const { t } = useTranslation("auth");
  return (
    <>
      <p>{t("twoFactor.scan")}</p>
      <a href={link} className="justify-self-center">
        <img
          src={picture}
          alt={t("twoFactor.openApp")}
          width={208}
          height={208}
          className="rounded-lg border"
        />
      </a>
      <CopyField value={secret} label={t("twoFactor.key")} isShownWhole />
      <p>{t("twoFactor.typeCode")}</p>
      <CodeField />
      <SubmitButton size="lg">{t("twoFactor.turnOn")}</SubmitButton>
    </>
  );
}

function Finished() {
  const { t } = useTranslation("auth");
  const codes = useFormResult<{ recoveryCodes: string[] }>()?.recoveryCodes;
  const wanted = toLocalPath(useSearchParams()[0].get("redirectURL"));
  const accountPage = accountPageOf(useEnrolment());
  return (
    <>
      {codes && <RecoveryCodes codes={codes} />}
      <a href={wanted ?? accountPage} className={buttonVariants({ size: "lg" })}>
        {t("continue")}
      </a>
    </>
  );
}
