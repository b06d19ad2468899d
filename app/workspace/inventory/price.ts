import { divideToCoin } from "~/platform/money";

/** In minor units, from a rate in hundredths of a percent. A half goes up. */
export const addTax = (basePrice: bigint, rate: bigint): bigint =>
  divideToCoin(basePrice * (10_000n + rate), 10_000n, 1n);
