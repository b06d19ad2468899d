import { useState } from "react";
import { useTranslation } from "react-i18next";
import { ChoicesField, SelectField } from "~/components/form/fields";
import { useFormState } from "~/components/form/form";
import { Alert } from "~/components/ui/alert";
import type { Candidate } from "~/features/users/staff.server";
import { useCan } from "~/shell/root-data";
import { useColleagueOption } from "./presence";

interface Props {
  candidates: Candidate[];
  /** Who looks after the work when nobody is chosen. */
  blank: string;
  initial: string | undefined;
}

/** Choosing someone who cannot see the contact offers to share it. With no script, the refused form does. */
export function AssigneeField({ candidates, blank, initial }: Props) {
  const { t } = useTranslation(["team", "common"]);
  const toOption = useColleagueOption();
  const { outcome } = useFormState();
  const [chosenId, setChosenId] = useState(outcome?.values.assignedTo ?? initial);
  const outsider = candidates.find(({ id, seesContact }) => id === chosenId && !seesContact);

  const options = [
    ...candidates.filter(({ seesContact }) => seesContact).map(toOption),
    ...candidates
      .filter(({ seesContact }) => !seesContact)
      .map(toOption)
      .map(({ id, name }) => ({ id, name: `${name} · ${t("assign.noAccess")}` })),
  ];

  return (
    <>
      <SelectField
        name="assignedTo"
        label={t("common:assignee")}
        blank={blank}
        options={options}
        initial={initial}
        onChange={(event) => setChosenId(event.target.value)}
      />
      {outsider && !outcome?.failure?.fields?.assignedTo && <ShareOffer key={outsider.id} {...outsider} />}
    </>
  );
}

function ShareOffer({ name, groups }: Candidate) {
  const { t } = useTranslation("team");
  const canShare = useCan()("customers:assign");
  if (groups.length === 0 || !canShare) {
    return (
      <Alert tone="warning" role="alert">
        {t(groups.length === 0 ? "errors.hasNoGroup" : "errors.cannotShare", { name })}
      </Alert>
    );
  }
  return (
    <div className="rounded-lg border p-3">
      <ChoicesField
        type="radio"
        name="shareWith"
        label={t("assign.share", { name })}
        hint={t("assign.shareHint")}
        options={groups}
      />
    </div>
  );
}
