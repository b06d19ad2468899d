import { Check, Minus, Pencil } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { DialogButton } from "~/components/form/dialog";
import type { getRoleGrid } from "../roles.server";

export type Grid = ResultOf<typeof getRoleGrid>;

const wordsCell = "sticky left-0 w-40 min-w-40 bg-card px-4 text-left sm:w-auto sm:min-w-72";

/** It scrolls within itself, with the roles held at the top and the words at the side. */
export function RoleGrid({ roles, sections }: Grid) {
  const { t } = useTranslation(["team", "common"]);
  return (
    <section
      tabIndex={0}
      aria-label={t("roles.grid")}
      className="relative isolate max-h-[78dvh] overflow-auto rounded-xl border bg-card"
    >
      <table className="w-full border-separate border-spacing-0">
        <thead className="sticky top-0 z-10 bg-card">
          <tr className="*:border-b">
            <th scope="col" className={`${wordsCell} text-xs font-medium text-muted-foreground`}>
              {t("roles.mayDo")}
            </th>
            {roles.map((role) => (
              <RoleHead key={role.id} role={role} />
            ))}
          </tr>
        </thead>
        {sections.map((section) => (
          <tbody key={section.id}>
            <tr>
              <th scope="rowgroup" colSpan={roles.length + 1} className="bg-muted py-1.5 text-left text-xs">
                <span className="sticky left-0 px-4">{section.name}</span>
              </th>
            </tr>
            {section.authorities.map((authority) => (
              <tr key={authority.id} className="not-last:*:border-b">
                <th scope="row" className={`${wordsCell} py-2 font-normal`}>
                  {authority.name}
                </th>
                {roles.map((role) => (
                  <Mark key={role.id} isGranted={role.authorities.includes(authority.id)} />
                ))}
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </section>
  );
}

function RoleHead({ role: { id, name, holderCount, isReached } }: { role: Grid["roles"][number] }) {
  const { t } = useTranslation("team");
  return (
    <th scope="col" className="w-36 min-w-24 px-1 py-2 font-medium">
      {isReached ? (
        <DialogButton dialog={`role.${id}`} variant="ghost" size="sm" aria-label={t("roles.edit", { name })}>
          {name}
          <Pencil className="size-3 text-muted-foreground" />
        </DialogButton>
      ) : (
        <span className="inline-block py-1.5 text-[0.8125rem]">{name}</span>
      )}
      <span className="block text-xs font-normal text-muted-foreground">
        {t("people", { count: holderCount })}
      </span>
    </th>
  );
}

function Mark({ isGranted }: { isGranted: boolean }) {
  const { t } = useTranslation("team");
  const Icon = isGranted ? Check : Minus;
  return (
    <td>
      <Icon
        role="img"
        aria-label={t(isGranted ? "roles.granted" : "roles.notGranted")}
        className={`mx-auto ${isGranted ? "stroke-3 text-primary" : "text-input/60"}`}
      />
    </td>
  );
}
