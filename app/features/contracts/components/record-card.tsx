import { Link } from "@remix-run/react";
import { Download } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Fact, Facts } from "~/components/facts";
import { CalendarDay, Instant } from "~/components/time";
import { Card, CardHeader } from "~/components/ui/card";
import { languageNames } from "~/i18n/languages";
import { useCan } from "~/shell/root-data";
import type { ContractView } from "../get-contract.server";

/** What has happened to a contract, and the files that show it. */
export function RecordCard({ contract }: { contract: ContractView }) {
  const { t } = useTranslation("contracts");
  const isStaff = useCan()("staff");
  const { id, status, sha256, sentAt, acceptance, closedAt, proceedings } = contract;
  const downloads = [
    (sha256 ?? status === "draft") && { path: "pdf?download=true", label: t("record.pdf") },
    sha256 && acceptance && { path: "evidence", label: t("record.withEvidence") },
    acceptance?.hasSignedCopy && { path: "signed-copy?download=true", label: t("record.signedCopy") },
  ].filter((download) => typeof download === "object" && download !== null);

  return (
    <Card aria-label={t("record.title")}>
      <CardHeader title={t("record.title")} />
      <Facts>
        <Fact label={t("language")}>{isStaff && languageNames[contract.language]}</Fact>
        <Fact label={t("record.sentAt")}>{sentAt && <Instant at={sentAt} />}</Fact>
        <Fact label={t(acceptance?.way === "paper" ? "record.signedOn" : "record.acceptedAt")}>
          {acceptance &&
            (acceptance.signedOn ? (
              <CalendarDay day={acceptance.signedOn} />
            ) : (
              <Instant at={acceptance.at} />
            ))}
        </Fact>
        <Fact label={t("evidence.signer")}>{acceptance?.signerName}</Fact>
        <Fact label={t(status === "cancelled" ? "statuses.cancelled" : "statuses.completed")}>
          {closedAt && <Instant at={closedAt} />}
        </Fact>
        <Fact label={t("record.proceedings")}>
          {proceedings.map((proceeding) => (
            <Link
              key={proceeding.id}
              to={isStaff ? `/admin/proceedings/${proceeding.id}/steps` : "/app/proceedings"}
              className="block min-h-6 link"
            >
              {`${proceeding.name} #${proceeding.number}`}
            </Link>
          ))}
        </Fact>
        <Fact label={t("evidence.hash")}>
          {sha256 && <span className="font-mono text-xs break-all">{sha256}</span>}
        </Fact>
      </Facts>
      <ul className="px-4 not-empty:border-t not-empty:py-2">
        {downloads.map(({ path, label }) => (
          <li key={path}>
            <a
              href={`/api/v1/contracts/${id}/${path}`}
              className="flex min-h-8 items-center gap-2 link pointer-coarse:min-h-11"
            >
              <Download />
              {label}
            </a>
          </li>
        ))}
      </ul>
    </Card>
  );
}
