/** The checker's arithmetic, on plain lists. */

/** How a list of ids that arrived differs from the list that should have. */
export function compare(expected, arrived) {
  const places = new Map(expected.map((id, place) => [id, place]));
  const seen = new Set();
  const counts = { doubled: 0, reordered: 0, misdelivered: 0 };
  let furthest = -1;

  for (const id of arrived) {
    if (!places.has(id)) counts.misdelivered++;
    else if (seen.has(id)) counts.doubled++;
    else if (places.get(id) < furthest) counts.reordered++;
    furthest = Math.max(furthest, places.get(id) ?? -1);
    seen.add(id);
  }
  return { ...counts, missing: expected.filter((id) => !seen.has(id)) };
}

/** `stored` is in each chat's own order, in which every writer's messages must be as it sent them. */
export function compareStored(acknowledged, stored) {
  const keysOf = (writer) =>
    acknowledged.filter((write) => write.writer === writer).map(({ clientKey }) => clientKey);
  return [...new Set(acknowledged.map(({ writer }) => writer))].map((writer) => {
    const rows = stored.filter(({ clientKey }) => clientKey.startsWith(writer));
    return compare(
      keysOf(writer),
      rows.map(({ clientKey }) => clientKey),
    );
  });
}

/** What each feed of a subscriber got, against what its user may see, chat by chat. */
export function compareDelivered({ user, feeds, listedChatIds }, stored) {
  const keyOf = new Map(stored.map(({ id, clientKey }) => [id, clientKey]));
  const keysOf = (messages) => messages.map(({ id }) => keyOf.get(id));
  const isAmong = (chats, chatId) => chats.some(({ id }) => id === chatId);

  const ofFeeds = feeds.flatMap(({ chats, holdsOwn, received }) => {
    const visible = stored.filter(
      ({ internal, authorId }) => (user.isStaff || !internal) && (holdsOwn || authorId !== user.id),
    );
    const inChat = (messages, { id }) => keysOf(messages.filter(({ chatId }) => chatId === id));
    const strays = received.filter(({ chatId }) => !isAmong(chats, chatId));
    return [
      ...chats.map((chat) => compare(inChat(visible, chat), inChat(received, chat))),
      compare([], strays),
    ];
  });
  return [
    ...ofFeeds,
    compare(
      [],
      [...listedChatIds].filter((chatId) => !isAmong(user.chats, chatId)),
    ),
  ];
}

/** A write counts as lost once, however many places it is missing from. */
export function addUp(comparisons) {
  const total = (name) => comparisons.reduce((sum, each) => sum + each[name], 0);
  return {
    lost: new Set(comparisons.flatMap(({ missing }) => missing)).size,
    doubled: total("doubled"),
    reordered: total("reordered"),
    misdelivered: total("misdelivered"),
  };
}
