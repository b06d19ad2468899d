import type { ResultOf } from "~/access/operation.server";
import { CountBadge } from "~/components/ui/badge";
import type { getNews } from "../news.server";
import { NotificationToast } from "./notification-toast";

export function NewsButtons({ news }: { news: ResultOf<typeof getNews> }) {
  return (
    <>
      <CountBadge count={news.unread} />
      <NotificationToast />
    </>
  );
}
