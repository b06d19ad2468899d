import { KeySquare, Plus } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { CopyField } from "~/components/copy-field";
import { Dialog, DialogButton, DialogFooter } from "~/components/form/dialog";
import { SelectField, TextField } from "~/components/form/fields";
import { Form, useFormResult } from "~/components/form/form";
import { RemoveButton } from "~/components/form/remove-button";
import { Section } from "~/components/section";
import { DayOf, Instant } from "~/components/time";
import { Alert } from "~/components/ui/alert";
import { optionsOf } from "~/components/ui/input";
import type { createApiToken, listApiTokens } from "../../account/api-tokens.server";
import { Row, Rows } from "./row";

export function ApiTokensSection({ tokens }: { tokens: ResultOf<typeof listApiTokens> }) {
  const { t } = useTranslation("account");
  return (
    <Section
      title={t("tokens.title")}
      lead={t("tokens.lead")}
      aside={
        <DialogButton dialog="newToken" size="sm">
          <Plus />
          {t("tokens.new")}
        </DialogButton>
      }
    >
      {tokens.length > 0 && (
        <Rows>
          {tokens.map(({ id, name, lastUsedAt, expiresAt }) => (
            <Row
              key={id}
              icon={KeySquare}
              title={name}
              detail={
                <>
                  {t(lastUsedAt ? "tokens.lastUsed" : "tokens.unused")}{" "}
                  {lastUsedAt && <Instant at={lastUsedAt} />}
                  {" · "}
                  {t(expiresAt ? "tokens.expires" : "tokens.neverExpires")}{" "}
                  {expiresAt && <DayOf at={expiresAt} />}
                </>
              }
            >
              <RemoveButton
                intent="revokeApiToken"
                about={{ tokenId: id }}
                title={t("tokens.revokeNamed", { name })}
                description={t("tokens.revokeEffect")}
                submit={t("tokens.revoke")}
              />
            </Row>
          ))}
        </Rows>
      )}
      <Dialog name="newToken" title={t("tokens.new")}>
        <Form intent="createApiToken">
          <NewTokenSteps />
        </Form>
      </Dialog>
    </Section>
  );
}

function NewTokenSteps() {
  const { t } = useTranslation(["account", "common"]);
  const created = useFormResult<ResultOf<typeof createApiToken>>();
  return created ? (
    <>
      <Alert tone="success" role="alert">
        {t("tokens.ready")}
      </Alert>
      <CopyField value={created.token} label={t("tokens.token")} />
      <DialogButton dialog={null} className="justify-self-end">
        {t("common:done")}
      </DialogButton>
    </>
  ) : (
    <>
      <TextField name="name" label={t("tokens.name")} hint={t("tokens.nameHint")} required />
      <SelectField
        name="days"
        label={t("tokens.lifetime")}
        blank={t("tokens.neverExpires")}
        options={optionsOf(["30", "90", "365"], (days) => t("tokens.days", { days }))}
        initial="90"
      />
      <DialogFooter submit={t("tokens.create")} />
    </>
  );
}
