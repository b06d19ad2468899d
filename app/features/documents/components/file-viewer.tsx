import { Download, FileQuestion, RotateCw } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { FileLink } from "~/components/file-link";
import { Button, buttonVariants } from "~/components/ui/button";
import { Card } from "~/components/ui/card";
import { cn } from "~/components/ui/cn";
import { isPdf, isPhoto } from "~/platform/files/kinds";
import type { FileView } from "~/platform/files/views.server";

const turns = ["", "rotate-90", "rotate-180", "rotate-270"];

/** One file of a document, large enough to read. */
export function FileViewer({ file }: { file: FileView }) {
  const { t } = useTranslation("documents");
  const [turn, setTurn] = useState(0);
  const { name, url, contentType } = file;

  return (
    <Card className="overflow-hidden">
      <div className="flex items-center gap-1 border-b py-1 pr-2 pl-4">
        <div className="min-w-0 grow">
          <FileLink file={file} />
        </div>
        {isPhoto(contentType) && (
          <Button
            variant="ghost"
            size="icon"
            aria-label={t("viewer.rotate")}
            onClick={() => setTurn((turn + 1) % 4)}
            className="noscript:hidden"
          >
            <RotateCw />
          </Button>
        )}
        <a
          href={`${url}?download=true`}
          aria-label={t("viewer.download", { name })}
          className={buttonVariants({ variant: "ghost", size: "icon" })}
        >
          <Download />
        </a>
      </div>
      {isPhoto(contentType) && (
        <div className="bg-muted p-3">
          {/* On its side, only a square box is sure to still fit. */}
          <img
            src={`${url}?preview=true`}
            alt={name}
            className={cn("mx-auto max-h-[68dvh] object-contain", turns[turn], turn % 2 && "aspect-square")}
          />
        </div>
      )}
      {isPdf(contentType) && (
        <iframe src={`${url}#navpanes=0&view=FitH`} title={name} className="h-[72dvh] w-full" />
      )}
      {!isPhoto(contentType) && !isPdf(contentType) && (
        <EmptyState icon={FileQuestion} title={t("viewer.cannotShow")} />
      )}
    </Card>
  );
}
