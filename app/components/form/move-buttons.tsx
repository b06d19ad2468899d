import { ArrowDown, ArrowUp } from "lucide-react";
import { useTranslation } from "react-i18next";
import { ActionButton, Actions } from "./actions";

interface Props {
  intent: string;
  about: Record<string, string>;
  name: string;
  /** Where the row stands now, from 0, among how many. */
  index: number;
  count: number;
}

/** Each sends the `position` that the row should have, from 1. */
export function MoveButtons({ intent, about, name, index, count }: Props) {
  const { t } = useTranslation();
  const moves = [
    { position: index, Icon: ArrowUp, label: t("moveUp", { name }) },
    { position: index + 2, Icon: ArrowDown, label: t("moveDown", { name }) },
  ];
  return moves.map(({ position, Icon, label }) => (
    <Actions key={label} about={{ ...about, position: `${position}` }}>
      <ActionButton
        intent={intent}
        variant="ghost"
        size="icon"
        aria-label={label}
        disabled={position < 1 || position > count}
        className="text-muted-foreground disabled:opacity-25"
      >
        <Icon />
      </ActionButton>
    </Actions>
  ));
}
