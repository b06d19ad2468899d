import { Link, useLocation, useSearchParams } from "@remix-run/react";
import { LifeBuoy, Pencil, Plus, SearchX } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { Filters, SearchFilter } from "~/components/list/filters";
import { PageHeader } from "~/components/page-header";
import { RichText } from "~/components/rich-text";
import { Badge } from "~/components/ui/badge";
import { ButtonLink } from "~/components/ui/button";
import { Card, CardHeader } from "~/components/ui/card";
import { useCan } from "~/shell/root-data";
import type { HelpCategory, ShownHelp } from "../read-help.server";

type Article = HelpCategory["articles"][number];

const editor = "/apps/help-center/edit";

export function HelpPage({ opened, guides, faqs }: ShownHelp) {
  const { t } = useTranslation(["helpCenter", "common"]);
  const isSearch = Boolean(useSearchParams()[0].get("q"));
  const canEdit = useCan()("administrator");
  if (opened) return <Guide {...opened} />;
  return (
    <div className="@container grid grid-cols-1 gap-4">
      <PageHeader title={t("common:titles.helpCenter")}>
        {canEdit &&
          (["guide", "faq"] as const).map((kind) => (
            <ButtonLink key={kind} to={`${editor}?kind=${kind}`} variant="outline">
              <Plus />
              {t(`new.${kind}`)}
            </ButtonLink>
          ))}
      </PageHeader>
      <Filters>
        <SearchFilter label={t("search")} />
      </Filters>
      {guides.length + faqs.length === 0 && (
        <Card>
          <EmptyState
            icon={isSearch ? SearchX : LifeBuoy}
            title={t(isSearch ? "common:noResults" : "none")}
          />
        </Card>
      )}
      <div className="grid grid-cols-1 items-start gap-4 @4xl:grid-cols-2">
        <div className="grid grid-cols-1 gap-4">
          {guides.length > 0 && <h2 className="font-semibold text-muted-foreground">{t("guides")}</h2>}
          {guides.map((category) => (
            <Guides key={category.id} {...category} />
          ))}
        </div>
        <div className="grid grid-cols-1 gap-4">
          {faqs.length > 0 && <h2 className="font-semibold text-muted-foreground">{t("faqs")}</h2>}
          {faqs.map((category) => (
            <Questions key={category.id} category={category} isOpen={isSearch} />
          ))}
        </div>
      </div>
    </div>
  );
}

/** Tells staff that it is what customers read. */
function Audience({ audience }: Pick<Article, "audience">) {
  const { t } = useTranslation("helpCenter");
  return useCan()("staff") && audience === "customers" && <Badge>{t("audiences.customers")}</Badge>;
}

function EditLink({ id, title }: Article) {
  const { t } = useTranslation();
  if (!useCan()("administrator")) return null;
  return (
    <ButtonLink
      to={`${editor}?articleId=${id}`}
      variant="outline"
      size="sm"
      aria-label={t("editNamed", { name: title })}
      className="justify-self-start"
    >
      <Pencil />
      {t("edit")}
    </ButtonLink>
  );
}

function Guides({ slug, title, articles }: HelpCategory) {
  return (
    <Card className="overflow-hidden">
      <CardHeader title={title} />
      <ul className="divide-y">
        {articles.map((guide) => (
          <li key={guide.id} className="relative px-4 py-2.5 hover:bg-muted/50">
            <Link
              to={`?guide=${slug}/${encodeURIComponent(guide.slug)}`}
              className="mr-2 font-medium after:absolute after:inset-0"
            >
              {guide.title}
            </Link>
            <Audience {...guide} />
            <p className="text-sm text-muted-foreground">{guide.subtitle}</p>
          </li>
        ))}
      </ul>
    </Card>
  );
}

function Questions({ category: { title, articles }, isOpen }: { category: HelpCategory; isOpen: boolean }) {
  return (
    <Card>
      <CardHeader title={title} />
      <div className="divide-y">
        {articles.map((faq) => (
          <details key={faq.id} open={isOpen || undefined} className="px-4">
            <summary className="cursor-pointer py-2.5 font-medium">
              <span className="mr-2">{faq.title}</span>
              <Audience {...faq} />
            </summary>
            <div className="grid grid-cols-1 gap-2 pb-3">
              <p className="whitespace-pre-line text-muted-foreground">{faq.content}</p>
              <EditLink {...faq} />
            </div>
          </details>
        ))}
      </div>
    </Card>
  );
}

function Guide(guide: Article) {
  const { t } = useTranslation();
  return (
    <div className="grid max-w-3xl grid-cols-1 gap-4">
      <PageHeader
        title={guide.title}
        lead={guide.subtitle}
        back={{ to: useLocation().pathname, label: t("titles.helpCenter") }}
      >
        <EditLink {...guide} />
      </PageHeader>
      <Card>
        <RichText html={guide.content} followsScheme />
      </Card>
    </div>
  );
}
