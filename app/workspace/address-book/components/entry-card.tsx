import { useLocation } from "@remix-run/react";
import { Pencil, X } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Fact, Facts } from "~/components/facts";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { RichText } from "~/components/rich-text";
import { CalendarDay } from "~/components/time";
import { Avatar } from "~/components/ui/avatar";
import { ButtonLink } from "~/components/ui/button";
import { Card } from "~/components/ui/card";
import { useSearchLink } from "~/components/use-search-link";
import { LabelBadges } from "../../labels/components/label-parts";
import type { Label } from "../../labels/labels.server";
import type { Country } from "../countries.server";
import type { ShownEntry } from "../list-entries.server";
import { wordUse } from "../uses";
import { Flag } from "./flag";

const row = "flex min-h-7 flex-wrap items-center gap-x-2";

export function EntryCard({
  entry,
  tags,
  countries,
}: {
  entry: ShownEntry;
  tags: Label[];
  countries: Country[];
}) {
  const { t } = useTranslation(["addressBook", "common"]);
  const { id, name, avatar, title, company, emails, phoneNumbers, address, birthday, notes } = entry;
  return (
    <Card aria-label={name}>
      <div className="flex items-start gap-3 border-b p-4 pr-2">
        <Avatar name={name} src={avatar} size="lg" />
        <div className="grid min-w-0 grow grid-cols-1 gap-1">
          <h2 className="text-base font-semibold">{name}</h2>
          <p className="text-muted-foreground">{[title, company].filter(Boolean).join(" · ")}</p>
          <div className="flex flex-wrap gap-1">
            <LabelBadges labels={tags} ids={entry.tags} />
          </div>
        </div>
        <ButtonLink
          to={`/apps/contacts${useLocation().search}`}
          preventScrollReset
          variant="ghost"
          size="icon"
          aria-label={t("common:close")}
        >
          <X />
        </ButtonLink>
      </div>
      <Facts>
        <Fact label={t("emails")}>
          {emails.map(({ email, label }, place) => (
            <span key={place} className={row}>
              <a
                href={`mailto:${encodeURIComponent(email).replace("%40", "@")}`}
                className="min-w-0 py-0.5 link"
              >
                {email}
              </a>
              <Use label={label} />
            </span>
          ))}
        </Fact>
        <Fact label={t("phones")}>
          {phoneNumbers.map(({ country, shown, link, label }, place) => (
            <span key={place} className={row}>
              <Flag country={countries.find(({ iso }) => iso === country.toLowerCase())} />
              {link ? (
                <a href={link} className="py-0.5 link">
                  {shown}
                </a>
              ) : (
                shown
              )}
              <Use label={label} />
            </span>
          ))}
        </Fact>
        <Fact label={t("address")}>{address}</Fact>
        <Fact label={t("birthday")}>{birthday && <CalendarDay day={birthday.slice(0, 10)} />}</Fact>
      </Facts>
      {notes && (
        <div className="border-t sm:*:p-4">
          <RichText html={notes} followsScheme />
        </div>
      )}
      <div className="flex justify-between gap-2 border-t p-4">
        <DialogButton dialog="delete">{t("common:delete")}</DialogButton>
        <ButtonLink to={useSearchLink()({ edit: "true" })}>
          <Pencil />
          {t("common:edit")}
        </ButtonLink>
      </div>
      <FormDialog
        name="delete"
        intent="deleteEntry"
        about={{ id }}
        title={t("deleteNamed", { name })}
        description={t("common:cannotBeUndone")}
        submit={t("common:delete")}
        isDestructive
      />
    </Card>
  );
}

function Use({ label }: { label: string }) {
  const { t } = useTranslation("addressBook");
  return <span className="min-w-0 text-xs text-muted-foreground">{wordUse(t, label)}</span>;
}
