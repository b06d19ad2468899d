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
