export const step = 65_536;

/** The position that puts something at that place, from 0, among others that are in order. */
export function positionAt(others: number[], place: number): number {
  const [before = 0, after] = [others[Math.min(place, others.length) - 1], others[place]];
  return after === undefined ? before + step : (before + after) / 2;
}

/** True once no whole number is left between two neighbours, or before the first. */
export const isCrowded = (positions: number[]): boolean =>
  positions.some((position, place) => position - (positions[place - 1] ?? 0) < 2);
