import { ExternalLink, Minus, Pencil, Plus } from "lucide-react";
import { Fragment } from "react";
import { useTranslation } from "react-i18next";
import { cn } from "~/components/ui/cn";
import type { Piece, Row } from "../difference/compare.server";
import { foldRows } from "../difference/fold";

const looks = {
  same: { Icon: null, tint: "" },
  added: { Icon: Plus, tint: "bg-success-soft text-success" },
  removed: { Icon: Minus, tint: "bg-destructive-soft text-destructive" },
  changed: { Icon: Pencil, tint: "bg-muted/60" },
};

/** Each change has a sign, a name and a line through or under it, so that none rests on colour. */
export function Difference({ rows }: { rows: Row[] }) {
  const { t } = useTranslation("watches");
  return (
    <div className="py-2">
      {foldRows(rows).map((run, index) =>
        run.isFolded ? (
          <details key={index}>
            <summary className="my-1 cursor-pointer px-4 py-1.5 text-xs text-muted-foreground hover:bg-muted/60">
              {t("unchangedLines", { count: run.rows.length })}
            </summary>
            <Lines rows={run.rows} />
          </details>
        ) : (
          <Lines key={index} rows={run.rows} />
        ),
      )}
    </div>
  );
}

export function Lines({ rows }: { rows: Row[] }) {
  const { t } = useTranslation("watches");
  return rows.map(({ kind, pieces, link }, index) => {
    const { Icon, tint } = looks[kind];
    return (
      <p key={index} className={cn("relative py-1 pr-4 pl-9 wrap-anywhere", tint)}>
        {kind !== "same" && <span className="sr-only">{t(`marks.${kind}`)} </span>}
        {Icon && <Icon className="absolute top-1.5 left-3 size-3.5" />}
        {pieces.map((piece, place) => (
          <Fragment key={place}>
            {kind === "removed" ? <del>{piece.text}</del> : <Words {...piece} />}{" "}
          </Fragment>
        ))}
        {link && (
          <a href={link} target="_blank" rel="noreferrer" className="inline-flex items-center gap-1 link">
            {t("openEntry")}
            <ExternalLink className="size-3" />
          </a>
        )}
      </p>
    );
  });
}

function Words({ text, mark }: Piece) {
  const { t } = useTranslation("watches");
  if (!mark) return text;
  const Tag = mark === "added" ? "ins" : "del";
  return (
    <>
      <span className="sr-only">{t(`marks.${mark}`)} </span>
      <Tag className={cn("rounded-sm px-0.5 font-medium", looks[mark].tint)}>{text}</Tag>
    </>
  );
}
