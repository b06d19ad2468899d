/** Minutes since midnight. */
export interface Stretch {
  from: number;
  until: number;
}

/** Sets stretches that overlap side by side. Each gets the first free lane, of as many as its cluster needs. */
export function assignLanes<Item extends Stretch>(items: Item[]): (Item & { lane: number; lanes: number })[] {
  const clusters: { laneEnds: number[]; members: (Item & { lane: number })[] }[] = [];
  for (const item of items.toSorted((one, other) => one.from - other.from || other.until - one.until)) {
    const latest = clusters.at(-1);
    const cluster =
      latest && Math.max(...latest.laneEnds) > item.from ? latest : { laneEnds: [], members: [] };
    if (cluster !== latest) clusters.push(cluster);

    const freeLane = cluster.laneEnds.findIndex((end) => end <= item.from);
    const lane = freeLane === -1 ? cluster.laneEnds.length : freeLane;
    cluster.laneEnds[lane] = item.until;
    cluster.members.push({ ...item, lane });
  }
  return clusters.flatMap(({ laneEnds, members }) =>
    members.map((member) => ({ ...member, lanes: laneEnds.length })),
  );
}

export interface Placed extends Stretch {
  lane: number;
  lanes: number;
}

/**
 * Takes what `assignLanes` gives, in its order. Where more than `most` stand side by side none can be read, so the
 * last lane only counts those left out.
 */
export function foldCrowds<Item extends Placed>(items: Item[], most: number) {
  const shown: Item[] = [];
  const crowds: (Placed & { count: number })[] = [];
  for (const item of items) {
    const latest = crowds.at(-1);
    if (item.lanes <= most || item.lane < most - 1) {
      shown.push({ ...item, lanes: Math.min(item.lanes, most) });
    } else if (latest && latest.until > item.from) {
      latest.until = Math.max(latest.until, item.until);
      latest.count += 1;
    } else {
      crowds.push({ from: item.from, until: item.until, lane: most - 1, lanes: most, count: 1 });
    }
  }
  return { shown, crowds };
}
