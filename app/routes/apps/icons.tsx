import { useLoaderData, useSearchParams } from "@remix-run/react";
import { SearchX } from "lucide-react";
import { useTranslation } from "react-i18next";
import { CopyField } from "~/components/copy-field";
import { EmptyState } from "~/components/empty-state";
import { Dialog, DialogButton } from "~/components/form/dialog";
import { Filters, SearchFilter, SelectFilter } from "~/components/list/filters";
import { NamedIcon } from "~/components/named-icon";
import { PageHeader } from "~/components/page-header";
import { ButtonLink } from "~/components/ui/button";
import { Card } from "~/components/ui/card";
import { optionsOf } from "~/components/ui/input";
import { useSearchLink } from "~/components/use-search-link";
import { iconSets, setNames } from "~/features/icons/sets";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";
import { browseIcons } from "~/workspace/icons/icons.server";

export const handle: Handle = { title: "icons", i18n: ["icons"] };

export const loader = loadPage("staff", { catalogue: browseIcons });

export default function Icons() {
  const { t } = useTranslation(["icons", "common"]);
  const linkTo = useSearchLink();
  const { total, page, hasMore, icons } = useLoaderData<typeof loader>().catalogue;
  const dialog = useSearchParams()[0].get("dialog");
  const chosen = icons.find(({ name }) => name === dialog)?.name;

  return (
    <>
      <PageHeader title={t("common:titles.icons")} lead={t("lead", { count: total })} />
      <Filters>
        <SearchFilter label={t("search")} />
        <SelectFilter
          name="set"
          label={t("allSets")}
          options={optionsOf(setNames, (set) => iconSets[set].name)}
        />
      </Filters>
      <Card>
        {icons.length === 0 && (
          <EmptyState icon={SearchX} title={t("common:noResults")} help={t("noMatch")} />
        )}
        <ul className="grid grid-cols-[repeat(auto-fill,minmax(6rem,1fr))] gap-1 p-2 empty:hidden">
          {icons.map(({ name, drawing }) => (
            <li key={name}>
              <DialogButton
                dialog={name}
                variant="ghost"
                title={name}
                className="size-full min-h-20! flex-col justify-start! px-1! pt-4! font-normal"
              >
                {/* The markup is a package's own file. */}
                <span aria-hidden className="*:size-6!" dangerouslySetInnerHTML={{ __html: drawing }} />
                <span className="max-w-full text-center text-xs text-muted-foreground">
                  {name.split(":")[1]}
                </span>
              </DialogButton>
            </li>
          ))}
        </ul>
      </Card>
      <div className="flex justify-end gap-2">
        {page > 0 && (
          <ButtonLink to={linkTo({ page: page - 1 })} variant="outline">
            {t("previous")}
          </ButtonLink>
        )}
        {hasMore && (
          <ButtonLink to={linkTo({ page: page + 1 })} variant="outline">
            {t("next")}
          </ButtonLink>
        )}
      </div>
      {chosen && (
        <Dialog name={chosen} title={chosen} description={t("use")}>
          <NamedIcon name={chosen} className="mx-auto size-20" />
          <CopyField value={chosen} label={t("name")} />
        </Dialog>
      )}
    </>
  );
}
