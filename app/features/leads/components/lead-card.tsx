import { Link } from "@remix-run/react";
import { ArrowRightLeft } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { FormDialog, MenuDialogLink } from "~/components/form/dialog";
import { TextField } from "~/components/form/fields";
import { Form } from "~/components/form/form";
import { VerdictBadge } from "~/components/score";
import { DayOf } from "~/components/time";
import { Menu, menuItem } from "~/components/ui/menu";
import { ConvertButton, ConvertDialog } from "~/features/contacts/components/convert-dialog";
import type { Stage } from "~/features/contacts/pipeline.server";
import { useCan } from "~/shell/root-data";
import type { getLeadBoard } from "../get-board.server";

interface Props {
  card: ResultOf<typeof getLeadBoard>[number]["cards"][number];
  otherStages: Stage[];
  onDragStart: () => void;
}

export const lossDialog = (contactId: string, stageId: string): string => `lose.${contactId}.${stageId}`;

export function LeadCard({ card, otherStages, onDragStart }: Props) {
  const { t } = useTranslation(["leads", "contacts", "common"]);
  const { id: contactId, name } = card;
  const canChange = useCan()("customers:update") && !card.isArchived;

  return (
    <>
      <article
        data-lead={contactId}
        aria-label={name}
        draggable={canChange}
        onDragStart={(event) => {
          event.dataTransfer.setData("text/plain", name);
          onDragStart();
        }}
        className="relative grid grid-cols-1 gap-1 rounded-lg border bg-card px-3 pt-2.5 pb-1 hover:border-primary"
      >
        <Link
          to={`/admin/customers/${contactId}`}
          draggable={false}
          className="link-cover leading-snug font-medium"
        >
          {name}
        </Link>
        <p className="text-xs text-muted-foreground">
          {[card.owner ?? t("common:unassigned"), card.source].filter(Boolean).join(" · ")}
        </p>
        {card.lostReason && <p className="line-clamp-3 text-xs">{card.lostReason}</p>}
        {card.standing && <VerdictBadge {...card.standing} />}
        <div className="-mr-2 flex min-h-7 items-center text-muted-foreground [&_button]:relative">
          <span className="grow text-xs tabular-nums" title={t("board.since")}>
            <DayOf at={card.since} />
          </span>
          {canChange && otherStages.length > 0 && <MoveMenu card={card} otherStages={otherStages} />}
          {canChange && <ConvertButton {...card} />}
        </div>
      </article>
      <ConvertDialog {...card} />
      {otherStages
        .filter(({ kind }) => canChange && kind === "lost")
        .map((stage) => (
          <FormDialog
            key={stage.id}
            name={lossDialog(contactId, stage.id)}
            intent="move"
            about={{ contactId, stageId: stage.id }}
            title={t("board.lose", { name, stage: stage.name })}
          >
            <TextField name="lostReason" label={t("contacts:pipeline.lostReason")} maxLength={300} required />
          </FormDialog>
        ))}
    </>
  );
}

function MoveMenu({ card: { id: contactId, name }, otherStages }: Omit<Props, "onDragStart">) {
  const { t } = useTranslation("leads");
  return (
    <Form intent="move" about={{ contactId }} failsAsToast className="contents">
      <Menu label={t("board.move", { name })} icon={<ArrowRightLeft />}>
        {otherStages.map((stage) =>
          stage.kind === "lost" ? (
            <MenuDialogLink key={stage.id} dialog={lossDialog(contactId, stage.id)}>
              {stage.name}
            </MenuDialogLink>
          ) : (
            <button key={stage.id} name="stageId" value={stage.id} className={menuItem}>
              {stage.name}
            </button>
          ),
        )}
      </Menu>
    </Form>
  );
}
