import { Inbox } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { Instant } from "~/components/time";
import { TodayList } from "~/features/today/components/today-list";
import type { listNewInquiries } from "../list-inquiries.server";

/** For Today, where it shows only while someone is waiting for a first answer. */
export function NewInquiries({ page }: { page: ResultOf<typeof listNewInquiries> | null }) {
  const { t } = useTranslation("inquiries");
  return (
    <TodayList
      title={t("waiting")}
      empty={t("empty")}
      icon={Inbox}
      to="/admin/lead-inquiries?status=new"
      page={page?.content.length ? page : null}
      describe={({ id, name, gist, createdAt }) => ({
        to: `/admin/lead-inquiries/${id}`,
        title: name,
        detail: gist,
        aside: <Instant at={createdAt} />,
      })}
    />
  );
}
