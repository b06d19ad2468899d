import { least } from "~/platform/money";

interface Owed {
  id: string;
  owed: bigint;
}

/** Pays the chosen instalment first, and then the others in order. Null for more than they owe together. */
export function allocate(amount: bigint, instalments: Owed[], firstId?: string | null) {
  const inTurn = instalments.toSorted(
    (one, other) => Number(other.id === firstId) - Number(one.id === firstId),
  );
  const shares: { instalmentId: string; amount: bigint }[] = [];

  let left = amount;
  for (const { id, owed } of inTurn) {
    const share = least(left, owed);
    if (share > 0n) shares.push({ instalmentId: id, amount: share });
    left -= share;
  }
  return left > 0n ? null : shares;
}
