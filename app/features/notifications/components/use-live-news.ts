import type { Loaded, QueryName } from "~/live/freshness";
import { thoseShowing, useLive, useLiveQueries, type ByQuery } from "~/live/use-live";
import type { LiveData } from "~/live/use-live-data";
import { destinations } from "~/platform/live/topics";
import { useActor } from "~/shell/root-data";
import type { Subject } from "../rules";

/** Reads a query again whenever the user's entries change. */
export function useLiveNews<Data extends Loaded>(page: LiveData<Data>, name: NoInfer<QueryName<Data>>): void {
  useLive(destinations.news(useActor().userId), (_news, position) => page.change(name, position));
}

/** For work that only a notification tells of, such as a task with no contact. Each query lists its subjects. */
export function useLiveArrivals<Data extends Loaded>(
  page: LiveData<Data>,
  shows: NoInfer<ByQuery<Data, readonly Subject[]>>,
): void {
  useLiveQueries(page, destinations.news(useActor().userId), ({ arrival }) =>
    thoseShowing(shows, arrival?.subject),
  );
}
