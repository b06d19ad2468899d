/** How a page keeps one chat's messages, which reach it by its loader, by the socket and by scrolling back. */

interface Copy {
  id: string;
  revision?: number;
}

const newerOf = <Message extends Copy>(held: Message | undefined, other: Message): Message =>
  held && (held.revision ?? 0) > (other.revision ?? 0) ? held : other;

/** The latest page decides the order of what it holds. If it shares nothing with what is held, there is a gap. */
export function mergeLatest<Message extends Copy>(held: Message[], page: Message[]): Message[] {
  const inPage = new Set(page.map(({ id }) => id));
  const first = held.findIndex(({ id }) => inPage.has(id));
  if (first < 0) return page.length > 0 ? page : held;

  const byId = new Map(held.map((message) => [message.id, message]));
  return [
    ...held.slice(0, first),
    ...page.map((message) => newerOf(byId.get(message.id), message)),
    ...held.slice(first).filter(({ id }) => !inPage.has(id)),
  ];
}

const absentFrom = <Message extends Copy>(held: Message[], some: Message[]): Message[] =>
  some.filter(({ id }) => !held.some((message) => message.id === id));

export const addLatest = <Message extends Copy>(held: Message[], message: Message): Message[] => [
  ...held,
  ...absentFrom(held, [message]),
];

export const addEarlier = <Message extends Copy>(held: Message[], page: Message[]): Message[] => [
  ...absentFrom(held, page),
  ...held,
];

export const amend = <Message extends Copy>(held: Message[], changed: Message): Message[] =>
  held.map((message) => (message.id === changed.id ? newerOf(message, changed) : message));
