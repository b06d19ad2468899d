import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { PageHeader } from "~/components/page-header";
import { Badge } from "~/components/ui/badge";
import { Tab, Tabs } from "~/components/ui/tabs";
import type { PartPage } from "../get-answers.server";
import { filePath, partPath, type Side } from "../paths";
import { EntryList } from "./entry-list";
import { PartForm } from "./part-form";

interface Props {
  side: Side;
  page: PartPage;
  /** What must be seen to first, in place of the answers. */
  gate?: ReactNode;
}

/** One module about one person, for the customer or for staff who answer on their behalf. */
export function ModulePart({ side, page, gate }: Props) {
  const { t } = useTranslation(["modules", "common"]);
  const { contact, module, part, people, editing } = page;
  const wholeFile = filePath(side, contact.id);
  const pathAbout = (aboutContactId: string): string =>
    partPath(side, { contactId: contact.id, moduleId: module.id, aboutContactId });
  const copyLabel = ({ id, name }: Pick<PartPage["contact"], "id" | "name">): string =>
    side === "portal" && id === contact.id ? t("copy.mine") : t("copy.theirs", { name });

  return (
    <>
      <PageHeader
        title={module.name}
        lead={
          <>
            {module.isForStaff && <Badge tone="accent">{t("audiences.staff")}</Badge>}
            <span className="min-w-0 text-sm whitespace-pre-line">{module.description}</span>
          </>
        }
        back={{ to: wholeFile, label: side === "staff" ? contact.name : t("common:titles.myFile") }}
      />
      {people.length > 1 && (
        <Tabs label={t("people")}>
          {people.map(({ id, name }) => (
            <Tab key={id} to={pathAbout(id)} isCurrent={id === part.person.id}>
              {side === "portal" && id === contact.id ? t("file.aboutYou") : name}
            </Tab>
          ))}
        </Tabs>
      )}
      {gate ||
        (editing ? (
          <PartForm
            key={editing.draft}
            {...page}
            editing={editing}
            cancelTo={module.isRepeating ? pathAbout(part.person.id) : wholeFile}
            copyLabel={copyLabel}
          />
        ) : (
          <EntryList {...page} copyLabel={copyLabel} />
        ))}
    </>
  );
}
