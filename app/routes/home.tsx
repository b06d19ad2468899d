import { useLoaderData, useSearchParams } from "@remix-run/react";
import { FileUp, ListChecks, MessagesSquare } from "lucide-react";
import { useTranslation } from "react-i18next";
import { ButtonLink } from "~/components/ui/button";
import { Card } from "~/components/ui/card";
import { FirmContact } from "~/features/portal/components/firm-contact";
import { getPublicPage } from "~/features/portal/public-page.server";
import { loadPage } from "~/http/page.server";
import { carryOrigin } from "~/platform/carry-origin";
import { SettingsDrawer } from "~/shell/appearance/settings-drawer";
import { BareHeader } from "~/shell/bare-frame";
import { Footer } from "~/shell/footer";
import { useRootData, type Handle } from "~/shell/root-data";

export const handle: Handle = { title: "home", i18n: ["public"] };

export const loader = loadPage("open", { page: getPublicPage });

const uses = [
  { name: "steps", Icon: ListChecks },
  { name: "documents", Icon: FileUp },
  { name: "messages", Icon: MessagesSquare },
] as const;

export default function PublicHome() {
  const { t } = useTranslation(["public", "common"]);
  const { page } = useLoaderData<typeof loader>();
  const { firm, actor } = useRootData();
  const [parameters] = useSearchParams();

  return (
    <div
      data-layout="empty"
      className="flex min-h-dvh flex-col bg-linear-to-b from-primary-soft to-background to-50% text-base"
    >
      <BareHeader home="/home" name="companyName" />
      <main className="mx-auto grid w-full max-w-4xl grow grid-cols-1 content-center gap-4 px-4 pb-6">
        <div className="mx-auto grid w-full max-w-2xl grid-cols-1 gap-5 py-10 text-center md:py-16">
          <h1 className="text-4xl font-semibold tracking-tight text-balance md:text-5xl">
            {firm.companyName}
          </h1>
          <p className="text-lg text-pretty whitespace-pre-line text-muted-foreground">
            {page.introduction || t("lead")}
          </p>
          <div className="mt-2 grid justify-center gap-3 max-sm:grid-cols-1 sm:grid-flow-col">
            <ButtonLink to={actor ? "/" : "/sign-in"} size="lg" className="sm:min-w-44">
              {t(actor ? "goOn" : "common:titles.signIn")}
            </ButtonLink>
            {!actor && (
              <ButtonLink
                to={carryOrigin("/sign-up", parameters)}
                variant="outline"
                size="lg"
                className="sm:min-w-44"
              >
                {t("common:titles.signUp")}
              </ButtonLink>
            )}
            <ButtonLink
              to={carryOrigin("/contact-form", parameters)}
              variant="outline"
              size="lg"
              className="sm:min-w-44"
            >
              {t("common:titles.contactForm")}
            </ButtonLink>
          </div>
        </div>
        <div className="grid grid-cols-1 gap-4 sm:grid-cols-3">
          {uses.map(({ name, Icon }) => (
            <Card key={name} className="grid content-start justify-items-start gap-1 p-4">
              <span className="mb-2 rounded-lg bg-primary-soft p-2.5 text-primary">
                <Icon className="size-5" />
              </span>
              <h2 className="font-semibold">{t(`uses.${name}.title`)}</h2>
              <p className="text-sm text-muted-foreground">{t(`uses.${name}.text`)}</p>
            </Card>
          ))}
        </div>
        <FirmContact {...page} />
      </main>
      <Footer />
      <SettingsDrawer />
    </div>
  );
}
