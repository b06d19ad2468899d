import { Link } from "@remix-run/react";
import { ArrowRight } from "lucide-react";
import { useTranslation } from "react-i18next";
import { ContactLink } from "~/components/contact-link";
import { Instant } from "~/components/time";
import type { WordedChange } from "~/features/timeline/word-event.server";
import type { AuditEntry } from "../word-entries.server";

export function AuditList({ entries }: { entries: AuditEntry[] }) {
  return (
    <ol className="divide-y">
      {entries.map((entry) => (
        <Entry key={entry.id} {...entry} />
      ))}
    </ol>
  );
}

function Entry({ at, author, sentence, link, contact, changes }: AuditEntry) {
  return (
    <li className="grid grid-cols-1 items-baseline gap-x-4 gap-y-0.5 px-4 py-2.5 md:grid-cols-[12rem_minmax(0,1fr)_12rem]">
      <Instant at={at} className="text-xs text-muted-foreground tabular-nums" />
      <div>
        <p>
          <span className="font-medium">{author}</span>{" "}
          {link ? (
            <Link to={link} className="hover:underline">
              {sentence}
            </Link>
          ) : (
            sentence
          )}
        </p>
        {changes.length > 0 && (
          <ul className="mt-1.5 grid grid-cols-1 gap-1 rounded-lg bg-muted px-3 py-2 text-[0.8125rem]">
            {changes.map((change, index) => (
              <Change key={index} {...change} />
            ))}
          </ul>
        )}
      </div>
      {contact && <ContactLink contact={contact} className="min-h-6 w-fit max-w-full link" />}
    </li>
  );
}

function Change({ label, before, after }: WordedChange) {
  const { t } = useTranslation("audit");
  return (
    <li className="whitespace-pre-wrap">
      {label && <span className="mr-2 font-semibold">{label}</span>}
      {before && <del className="text-muted-foreground">{before}</del>}
      {before && after && <ArrowRight role="img" aria-label={t("became")} className="mx-1.5 inline size-3" />}
      {after && <ins className="no-underline">{after}</ins>}
    </li>
  );
}
