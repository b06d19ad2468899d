import { addressParser, type Address } from "postal-mime";
import type { Correspondent } from "~db/schema/mailbox";
import { storable } from "~/platform/input/fields.server";

/** Groups are opened out. What has no address keeps its words in the address's place, to be refused by name. */
export const toCorrespondents = (addresses: Address[] = []): Correspondent[] =>
  addresses
    .flatMap((each) => each.group ?? [each])
    .map(({ name, address }) => ({
      address: storable(address || name).toLowerCase(),
      name: (address && storable(name)) || null,
    }))
    .filter(({ address }) => address);

/** The parser would take the second of two bare addresses for the name of the first. */
const gapBetweenAddresses = /(?=\s)(?<=@[^\s,;<>"]+>?)\s+(?=[^\s<>",;]+@)/g;

export const parseAddresses = (typed: string): Correspondent[] =>
  toCorrespondents(addressParser(typed.replace(gapBetweenAddresses, ", ")));

export function writeAddress({ name, address }: Correspondent): string {
  if (!name) return address;
  const shown = /[",;:<>@()\\[\]]/.test(name) ? `"${name.replace(/["\\]/g, "\\$&")}"` : name;
  return `${shown} <${address}>`;
}

export const writeAddresses = (people: Correspondent[]): string => people.map(writeAddress).join(", ");
