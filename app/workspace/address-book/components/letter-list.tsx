import { Link, useSearchParams } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { rowElementId } from "~/components/list/list-and-detail";
import { Avatar } from "~/components/ui/avatar";
import { useSearchLink } from "~/components/use-search-link";
import type { listLetters } from "../list-entries.server";

export function LetterList({
  entries: { content, letters },
  openedId,
}: {
  entries: ResultOf<typeof listLetters>;
  openedId?: string;
}) {
  const { t } = useTranslation("addressBook");
  const linkWith = useSearchLink();
  const groups = letters
    .map(({ letter }, place) => ({
      letter,
      place,
      entries: content.filter((entry) => entry.letter === letter),
    }))
    .filter(({ entries }) => entries.length > 0);
  const filters = new URLSearchParams(
    [...useSearchParams()[0]].filter(([name]) => ["q", "tag", "page"].includes(name)),
  ).toString();
  return (
    <>
      <nav aria-label={t("letters")} hidden={letters.length < 2} className="flex flex-wrap p-1.5">
        {letters.map(({ letter, page }, place) => (
          <a
            key={letter}
            href={`${linkWith({ page })}#letter-${place}`}
            className="grid size-7 place-items-center rounded-md text-xs font-medium text-primary hover:bg-muted"
          >
            {letter}
          </a>
        ))}
      </nav>
      {groups.map(({ letter, place, entries }) => (
        <div key={letter} id={`letter-${place}`} className="scroll-mt-16">
          <h2 className="border-y bg-muted/60 px-4 py-1 text-xs font-semibold">{letter}</h2>
          <ul className="divide-y">
            {entries.map(({ id, name, title, company, avatar }) => (
              <li key={id} id={rowElementId(id)}>
                <Link
                  to={{ pathname: `/apps/contacts/${id}`, search: filters }}
                  preventScrollReset
                  aria-current={id === openedId || undefined}
                  className="flex items-center gap-3 px-4 py-2 hover:bg-muted/50 aria-[current]:bg-primary-soft"
                >
                  <Avatar name={name} src={avatar} />
                  <span className="grid min-w-0 *:truncate">
                    <span className="font-medium">{name}</span>
                    <span className="text-xs text-muted-foreground">
                      {[title, company].filter(Boolean).join(" · ")}
                    </span>
                  </span>
                </Link>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </>
  );
}
