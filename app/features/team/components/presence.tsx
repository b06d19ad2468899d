import { useTranslation } from "react-i18next";
import type { Option } from "~/components/ui/input";
import type { Presence } from "~/features/users/staff.server";

const dots: Record<Presence, string> = {
  online: "bg-online",
  away: "bg-away",
  busy: "bg-busy",
  offline: "border border-input",
};

export function PresenceLabel({ presence }: { presence: Presence }) {
  const { t } = useTranslation("team");
  return (
    <span className="inline-flex shrink-0 items-center gap-1.5 text-xs text-muted-foreground">
      <span className={`size-2 shrink-0 rounded-full ${dots[presence]}`} />
      {t(`presence.${presence}`)}
    </span>
  );
}

export type Colleague = Option & { presence: Presence };

/** Makes a colleague an option of a select, which can hold nothing but text. */
export function useColleagueOption(): (colleague: Colleague) => Option {
  const { t } = useTranslation("team");
  return ({ id, name, presence }) => ({ id, name: `${name} · ${t(`presence.${presence}`)}` });
}
